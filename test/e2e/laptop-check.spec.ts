import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { seriousViolations } from '../support/accessibility.ts';
import {
  checkEnds,
  chooseStick,
  lineOf,
  offerCheck,
  runUnattended,
  scrapsIn,
  test,
  WHOLE_CHECK,
  WITH_SPEAKERS,
} from '../support/checked-laptop.ts';
import { hasTestDisplays } from '../support/displays.ts';
import { expect } from '../support/fixtures.ts';
import { keepToLoopback, listensOn } from '../support/network.ts';
import { adaDealt } from '../support/scenes.ts';

test.describe.configure({ timeout: 360_000 });

const gala = (casino) => casino.open({ title: 'Gala', guests: ['Ada'] }).bet(100);
const dealsMadeUpGuests = (app) => expect(app.projectorBox(1)).toContainText('Tom');

test('a whole check, with a stick and a phone’s page @check', async ({ app, stick, phoneAt }) => {
  await keepToLoopback(app.folder);
  const { dealer } = await app.prepare(gala).launch(WITH_SPEAKERS);
  await offerCheck(app);
  await dealer.getByRole('checkbox', { name: 'Try a phone too' }).click();
  expect(await seriousViolations(dealer)).toEqual([]);
  await app.button('Start the check').click();
  await dealsMadeUpGuests(app);
  await expect(app.box(1)).toContainText('Tom');

  const shown = dealer.getByLabel('Phones’ address');
  await expect(shown).toContainText('http://127.0.0.1', WHOLE_CHECK);
  const address = await shown.innerText();
  await phoneAt(address);
  await checkEnds(app);

  // How quick the machine is, and whether it is plugged in, are not the test's to say.
  await expect(lineOf(app, 'Dealing')).toContainText(/\d\sms here and [\d,]+\sms on the projector/);
  await expect(lineOf(app, 'Saving')).toContainText(/\d\sms/);
  await expect(lineOf(app, 'Power')).toContainText(/plugged in|battery/);
  await expect(lineOf(app, 'Free space')).toContainText(/\d\s[MG]B free/);
  await expect(lineOf(app, 'The backup stick')).toContainText(/restored from it|works/);
  await expect(lineOf(app, 'A phone')).toContainText('this laptop’s own browser');
  for (const name of ['Sound', 'Backups', 'Exports', ...(hasTestDisplays ? ['Displays'] : [])])
    await expect(lineOf(app, name)).toContainText('Good');
  await expect(dealer.getByRole('heading', { name: /^Nothing failed/ })).toBeVisible();
  expect(await seriousViolations(dealer)).toEqual([]);
  expect(scrapsIn(app.folder, stick)).toEqual([]);
  expect(await listensOn(Number(new URL(address).port))).toBe(false);

  const report = readFileSync(await app.save('Save the report', 'report.txt'), 'utf8');
  expect(report).toContain('[Good] Exports: All 10');
  expect(report).not.toMatch(/\b(Ada|Gala|Tom)\b|seven-boxes-test/);
  for (const name of [userInfo().username, hostname()])
    expect(report.split(/\s/)).not.toContain(name);

  await app.button('Done').click();
  await expect(app.box(1)).toContainText('Ada');
  await expect(app.projectorBox(1)).toContainText('Ada');
});

test('it waits for the round, takes no stray key, and stops @check @quick', async ({ app }) => {
  const { dealer } = await app.hurry().prepare(adaDealt).launch();
  await offerCheck(app);
  await app.button('Start the check').click();
  await expect(app.dialog).toContainText('Finish this round before you check this laptop.');
  await dealer.keyboard.press('Escape');
  await app.tab('Table');
  await app.key('s');
  await expect(app.projectorBox(1)).toContainText('1,100');

  await offerCheck(app);
  await app.button('Start the check').click();
  await dealsMadeUpGuests(app);
  expect(await app.send({ type: 'same-bets' })).toMatchObject({
    refusal: { code: 'wrong-moment' },
  });
  await app.button('Stop').click();
  await checkEnds(app);
  await expect(dealer.getByRole('heading', { name: 'The check did not finish.' })).toBeVisible();
  expect(scrapsIn(app.folder)).toEqual([]);
  await app.button('Done').click();
  await expect(app.box(1)).toContainText('1,100');
});

test('Help offers it between evenings, and a kill leaves nothing for long @check', async ({
  app,
}) => {
  const { electron } = await app.launch();
  await expect(app.button('Open the table')).toBeVisible();
  await electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById('Check This Laptop…').click(),
  );
  await app.button('Start the check').click();
  await dealsMadeUpGuests(app);
  await app.kill();
  expect(scrapsIn(app.folder)).toEqual(['laptop-check']);
  await app.launch();
  await expect(app.dealer.getByText('Name the night and open the table.')).toBeVisible();
  await expect.poll(() => scrapsIn(app.folder)).toEqual([]);
});

test.describe('--check FILE @check', () => {
  const reportIn = (app) => join(app.folder, 'report.txt');
  const run = (app, ...args) => runUnattended(app.commandLine, '--check', ...args);

  test('passes, and never opens the saved evenings', async ({ app, stick }) => {
    const before = readFileSync(app.prepare(adaDealt).file);
    const { status, printed } = await run(app, reportIn(app)).ended;
    const report = readFileSync(reportIn(app), 'utf8');
    expect({ status, printed }).toEqual({ status: 0, printed: expect.stringContaining(report) });
    expect(report).toMatch(/Dealing: A press shows[^]*\[Good\] Exports[^]*\[Not checked\] A phone/);
    expect(readFileSync(app.file).equals(before)).toBe(true);
    expect([scrapsIn(app.folder, stick), existsSync(join(app.folder, 'backups'))]).toEqual([
      [],
      false,
    ]);
  });

  test('ends with 1 if a line fails', async ({ app }) => {
    chooseStick(app, join(app.folder, 'a stick that is out'));
    expect((await run(app, reportIn(app)).ended).status).toBe(1);
    expect(readFileSync(reportIn(app), 'utf8')).toContain(
      '[Failed] The backup stick: The stick is not there.',
    );
    expect(existsSync(app.file)).toBe(false);
  });

  test('ends with 1 if it is stopped', async ({ app }) => {
    test.skip(process.platform === 'win32', 'Windows has no signal that asks.');
    const { child, ended } = run(app, reportIn(app));
    await expect.poll(() => scrapsIn(app.folder), WHOLE_CHECK).not.toEqual([]);
    child.kill('SIGTERM');
    expect((await ended).status).toBe(1);
    expect(readFileSync(reportIn(app), 'utf8')).toMatch(
      /did not finish[^]*\[Not checked\] Exports/,
    );
    expect(scrapsIn(app.folder)).toEqual([]);
  });

  test('ends with 2, and says why, if it cannot be run', async ({ app }) => {
    const refused = async (words, ...args) =>
      expect(await run(app, ...args).ended).toMatchObject({
        status: 2,
        notes: expect.stringContaining(words),
      });
    const evening = join(app.folder, 'gala.sevenboxes');
    writeFileSync(evening, 'The only copy');
    await refused('Name a file for the report');
    await refused('that folder is not there', join(app.folder, 'nowhere', 'report.txt'));
    await refused('not an earlier report', evening);
    expect(readFileSync(evening, 'utf8')).toBe('The only copy');
    await app.launch();
    await refused('Seven Boxes is open', reportIn(app));
  });
});
