import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join as path } from 'node:path';
import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { donate, raising } from '../support/fundraiser.ts';
import { freePort, keepToLoopback, listensOn } from '../support/network.ts';
import { codeAtTheDoor, launchWithPhones, switchPhonesOn, test } from '../support/phones.ts';
import { join, launchHub } from '../support/room.ts';
import { staffSocket } from '../support/staff-socket.ts';

/** Ada has 19 against the dealer's 18. Ben has yet to arrive. */
const party = (casino) =>
  casino
    .open({ guests: ['Ada'], cards: 'TS 9H 9D 9C', turnHands: 3 })
    .send('import-guests', { guests: [{ name: 'Ben Ng', team: null }] })
    .bet(100);

const playersOf = ({ dealer }) =>
  dealer.evaluate(async () => (await window.dealer.send({ type: 'phones' })).value.players);

const portOf = ({ folder }) =>
  JSON.parse(readFileSync(path(folder, 'network.json'), 'utf8')).phonePort;

test('a phone joins under a typed name, backs a box, votes, and is itself after a reload @phones @quick', async ({
  app,
  phoneAt,
}) => {
  await keepToLoopback(app.folder);
  await app.hurry().prepare(party).launch();
  expect(await listensOn(portOf(app))).toBe(false);
  const phone = await phoneAt(await switchPhonesOn(app));
  await expect(app.dealer.getByText('A phone has got through')).toBeVisible();
  await phone.giveName('<b>Jo</b>');
  await phone.box(1).click();
  await phone.says('You are backing Ada.');

  await app.tab('Table');
  await app.key('Enter');
  await phone.button('Stand').click();
  await expect(app.projector.getByText('100% say stand')).toBeVisible();
  await app.key('s');
  await expect(phone.part('The result')).toContainText(
    /\+12 points\s*Ada’s 19 beats the dealer’s 18/,
  );
  await phone.says('You chose the best play');
  await phone.reload();
  await expect(phone.points).toHaveText('12');

  const stranger = await phoneAt(phone.url());
  await stranger.tab('Leaders');
  await expect(stranger.part('Best in the crowd')).not.toContainText('Jo');
  const players = await playersOf(app);
  await app.send({ type: 'confirm-names', guests: players.map(({ id }) => id) });
  await expect(stranger.part('Best in the crowd')).toContainText('<b>Jo</b>');
});

test('a guest queues, outlasts the server and the laptop, and cannot be imitated @phones', async ({
  app,
  phoneAt,
}) => {
  const address = await launchWithPhones(app, party);
  const code = await codeAtTheDoor(app, 'ben');
  await app.button('Done').click();
  const [ben, other] = [
    await phoneAt(`${address}#${code}`),
    await phoneAt(`${address}#2222-2222-2222`),
  ];
  await other.says('not one of tonight’s');
  await other.giveName('Ben Ng');
  await other.tab('You');
  await expect(other.part('You')).toContainText('calls you Guest 3');

  await ben.tab('You');
  await expect(ben.part('You')).toContainText(/Ben Ng.*Guest 2/);
  await expect(ben.part('Chips')).toContainText('1,000');
  expect(ben.url()).toBe(address);
  const pid = await app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Phones').pid,
  );
  process.kill(pid, 'SIGKILL');

  await ben.button('Join the waiting list').click();
  await expect(ben.part('Waiting list')).toContainText('Next');

  await app.kill();
  await expect(ben.band).toContainText('Finding the table again');
  await app.launch();
  await app.seat(4, '2');
  await ben.says('Box 4 is yours.');
  await expect(ben.band).toBeEmpty();

  const players = await playersOf(app);
  const { id } = players.find(({ number }) => number === 2);
  await app.send({ type: 'give-code', guest: id, replace: true });
  await expect(ben.part('Join the game')).toContainText('not one of tonight’s');
  await expect(ben.header).not.toContainText('Ben');
});

test('the room is shown how to join and who leads, and a guest her own evening @phones', async ({
  app,
  phoneAt,
}) => {
  const address = await launchWithPhones(app, (casino) =>
    donate(raising(party(casino)), 'Ada', 2000, { chips: 2000, tickets: 2 }),
  );
  await expect(app.dealer.getByText('No phone can get through while Network')).toBeVisible();
  await app.button('Show the room how to join').click();
  await expect(app.projector.getByText('Scan the code')).toBeVisible();
  await expect(app.projector.getByRole('img', { name: `QR code for ${address}` })).toHaveCount(1);

  const phone = await phoneAt(`${address}#${await codeAtTheDoor(app, 'ada')}`);
  await app.button('Done').click();
  await phone.box(1).click();
  await phone.says('You are backing Ada.');
  await app.tab('Table');
  await app.key('Enter');
  await expect(phone.button('Stand')).toBeVisible();
  await app.key('s');
  await expect(phone.points).toHaveText('10');

  await phone.tab('You');
  await expect(phone.part('Chips')).toContainText('3,100');
  await expect(phone.part('Place')).toContainText('1st');
  await expect(phone.part('Raffle tickets')).toContainText('2 tickets from donating');
  await expect(phone.part('Your points tonight')).toContainText('The box you backed won');
  await expect(phone.part('Your chips tonight').getByRole('listitem')).toHaveText([
    /\+100$/,
    /\+2,000$/,
    /\+1,000$/,
  ]);
  await phone.tab('Leaders');
  await phone.says('£20 raised for St Anne’s Hospice');
  await phone.tab('Rules');
  await expect(phone.getByLabel('Tonight’s rules')).toContainText('The aim');

  await app.show('Leaderboard');
  await expect(app.projector.getByText('points by phone')).toBeVisible({ timeout: 60_000 });
});

test('the page is light, and the host’s screen for it passes axe @phones', async ({
  app,
  phoneAt,
}) => {
  const address = await launchWithPhones(app, party);
  expect(await seriousViolations(app.dealer)).toEqual([]);
  const phone = await phoneAt(`${address}#${await codeAtTheDoor(app, 'ben')}`, {
    width: 320,
    height: 568,
  });
  await expect(phone.box(1)).toBeEnabled();
  const loaded = await phone.evaluate(() =>
    ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
  expect(loaded.filter(({ name }) => !name.startsWith(address))).toEqual([]);
  const bytes = loaded.reduce((sum, { transferSize }) => sum + transferSize, 0);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(200_000);
});

test('the hub serves the page, and a phone follows another laptop’s table @phones @live', async ({
  app: hub,
  another,
  phoneAt,
}) => {
  const [table] = await Promise.all([another(), launchHub(hub, party)]);
  await join(table, hub, 'Table');
  const phone = await phoneAt(await switchPhonesOn(hub));
  expect(await listensOn(portOf(table))).toBe(false);
  await table.seat(3, 'ben');
  await phone.giveName('Jo');
  await phone.button('Change table').click();
  await phone.button('Blackjack 2').click();
  await expect(phone.box(3)).toContainText(/Ben.*Not playing/);
  await table.boxButton(3, 'Bet 100').click();
  await phone.box(3).click();
  await expect(phone.box(3)).toContainText('Backed');
  await expect(table.projector.getByRole('figure', { name: 'Play along' })).toBeVisible();
  await table.key('Enter');
  await expect(phone.part('The hand in play').or(phone.part('The result'))).toContainText('Ben');
});

test('Show me an evening deals itself, lets real phones join when asked, and keeps nothing @phones', async ({
  app,
  phoneAt,
}) => {
  await keepToLoopback(app.folder);
  await app.launch();
  await app.button('Show me an evening').click();
  await expect(app.projector.getByText('A Rehearsal').first()).toBeVisible();
  expect(await listensOn(portOf(app))).toBe(false);
  await app.button('Let real phones join').click();
  await expect(app.dealer.getByLabel('Phones’ address')).toContainText('http');
  const phone = await phoneAt(`http://127.0.0.1:${portOf(app)}/`);
  await phone.giveName('Jo');
  await expect(phone.button('Stand')).toBeVisible({ timeout: 90_000 });
  await app.button('Leave').click();
  await expect(app.button('Show me an evening')).toBeVisible();
  await expect(app.dealer.locator('main')).not.toContainText('A Rehearsal');
  await expect.poll(() => listensOn(portOf(app))).toBe(false);
});

test('the rehearsal’s script prints addresses that work, with no display @phones @staff', async ({
  phoneAt,
}, testInfo) => {
  const port = await freePort();
  const temporary = testInfo.outputPath('temporary');
  mkdirSync(temporary, { recursive: true });
  const script = spawn(process.execPath, ['out/main/rehearse.cjs', '--port', port], {
    env: { ...process.env, DISPLAY: '', TMPDIR: temporary },
  });
  let said = '';
  script.stdout.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toContain('Screen: ');
    expect(said).toContain(`Join: http://127.0.0.1:${port}/\n`);
    const [, name, address] = /As (.+), a guest: (\S+)/.exec(said);
    const phone = await phoneAt(address);
    await phone.tab('You');
    await expect(phone.getByRole('heading', { name })).toBeVisible();
    await phone.button('£20').click();
    await phone.says('A cashier will come to you.');

    const codeFor = (job) =>
      new RegExp(`^${job}: http://127.0.0.1:${port}/staff#join=(\\w+)$`, 'm').exec(said)[1];
    expect(new Set(['Door', 'Cashier', 'Croupier', 'Screen'].map(codeFor)).size).toBe(4);
    const cashier = staffSocket(`http://127.0.0.1:${port}/`);
    await cashier.join(codeFor('Cashier'), 'Sam');
    await cashier.enter('take-request', {
      request: cashier.view.cashier.requests[0].id,
      taken: true,
    });
    await phone.says('Sam is on the way.');
    cashier.close();
    expect(readdirSync(temporary)).toEqual([]);
  } finally {
    script.kill();
  }
});
