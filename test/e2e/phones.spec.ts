import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join as path } from 'node:path';
import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { donate, raising } from '../support/fundraiser.ts';
import { freePort, keepToLoopback, listensOn } from '../support/network.ts';
import { codeAtTheDoor, launchWithPhones, switchPhonesOn, test } from '../support/phones.ts';
import { join, launchHub } from '../support/room.ts';

/** Ada has 19 against the dealer's 18. Ben has yet to arrive. */
const party = (casino) =>
  casino
    .open({ guests: ['Ada'], cards: 'TS 9H 9D 9C', turnHands: 3 })
    .send('import-guests', { guests: [{ name: 'Ben Ng', team: null }] })
    .bet(100);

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
  await expect(phone.box(1)).toHaveAttribute('aria-pressed', 'true');

  await app.tab('Table');
  await app.key('Enter');
  await phone.button('Stand').click();
  await expect(app.projector.getByText('100% say stand')).toBeVisible();
  await app.key('s');
  await expect(phone.points).toHaveText('12 points');
  await phone.reload();
  await expect(phone.points).toHaveText('12 points');

  await app.button('Phones').click();
  await phone.tab('You');
  await expect(phone.getByLabel('The crowd')).toContainText('Player 1');
  await app.button('Accept').click();
  await expect(phone.getByLabel('The crowd')).toContainText('<b>Jo</b>');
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
  await expect(other.getByRole('alert')).toContainText('not one of tonight’s');
  await other.giveName('Ben Ng');
  await other.tab('You');
  await expect(other.getByLabel('You', { exact: true })).toContainText('calls you Player 1');
  await expect(other.locator('body')).not.toContainText(/1,000|waiting list/);

  await ben.tab('You');
  await expect(ben.getByLabel('You', { exact: true })).toContainText(/Ben Ng\s*Chips\s*1,000/);
  expect(ben.url()).toBe(address);
  const pid = await app.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Phones').pid,
  );
  process.kill(pid, 'SIGKILL');
  await expect(ben.getByRole('status')).toContainText('Finding the table again');
  await expect(ben.getByRole('status')).toBeEmpty();
  await ben.button('Join the waiting list').click();
  await expect(ben.getByText('You are next on the waiting list')).toBeVisible();

  await app.kill();
  await expect(ben.getByRole('status')).toContainText('Finding the table again');
  await app.launch();
  await app.seat(4, 'ben');
  await expect(ben.getByRole('status')).toHaveText('Box 4 is yours');

  await app.button('Phones').click();
  await app.dealer
    .getByRole('listitem', { name: 'Ben Ng' })
    .filter({ hasText: 'A guest' })
    .getByRole('button', { name: 'Remove' })
    .click();
  await app.button('Remove it').click();
  await expect(ben.locator('body')).not.toContainText('1,000');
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
  await expect(phone.box(1)).toHaveAttribute('aria-pressed', 'true');
  await app.tab('Table');
  await app.key('Enter');
  await expect(phone.button('Stand')).toBeVisible();
  await app.key('s');
  await expect(phone.points).toHaveText('10 points');

  await phone.tab('You');
  await expect(phone.getByLabel('You', { exact: true })).toContainText(
    /Chips\s*3,100\s*Place\s*1st\s*Tickets\s*2/,
  );
  await expect(phone.getByLabel('Statement').getByRole('listitem')).toHaveText([
    /\+100$/,
    /\+2,000$/,
    /\+1,000$/,
  ]);
  await expect(phone.getByText('£20 raised for St Anne’s Hospice')).toBeVisible();
  await phone.tab('Rules');
  await expect(phone.getByLabel('Tonight’s rules')).toContainText('The aim');

  await app.show('Leaderboard');
  await expect(app.projector.getByText('points by phone')).toBeVisible({ timeout: 60_000 });
});

test('the page is light, fits 320 px, and passes axe @phones', async ({ app, phoneAt }) => {
  const address = await launchWithPhones(app, (casino) => party(casino).play('deal'));
  expect(await seriousViolations(app.dealer)).toEqual([]);
  const phone = await phoneAt(`${address}#${await codeAtTheDoor(app, 'ben')}`, {
    width: 320,
    height: 568,
  });
  await expect(phone.button('Stand')).toBeInViewport({ ratio: 1 });
  for (const name of ['Play', 'You', 'Rules']) {
    await phone.tab(name);
    expect(await seriousViolations(phone)).toEqual([]);
    const { widest, smallest } = await phone.evaluate(() => {
      const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
      return {
        widest: Math.max(...boxes('body *').map(({ right }) => right)),
        smallest: Math.min(...boxes('button').flatMap(({ width, height }) => [width, height])),
      };
    });
    expect(widest).toBeLessThanOrEqual(320);
    expect(smallest).toBeGreaterThanOrEqual(44);
  }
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
  await phone.button('Blackjack 2').click();
  await expect(phone.box(3)).toContainText('Ben');
  await phone.box(3).click();
  await expect(phone.box(3)).toContainText('Backed');
  await expect(table.projector.getByRole('figure', { name: 'Play along' })).toBeVisible();
  await table.boxButton(3, 'Bet 100').click();
  await table.key('Enter');
  await expect(phone.box(3)).toContainText('Your box');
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

test('the rehearsal’s script prints both addresses, with no display @phones', async ({
  phoneAt,
}) => {
  const port = await freePort();
  const script = spawn(process.execPath, ['out/main/rehearse.cjs', '--port', port], {
    env: { ...process.env, DISPLAY: '' },
  });
  let said = '';
  script.stdout.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toContain('a guest: ');
    expect(said).toContain(`Join: http://127.0.0.1:${port}/\n`);
    const [, name, address] = /As (.+), a guest: (\S+)/.exec(said);
    const phone = await phoneAt(address);
    await phone.tab('You');
    await expect(phone.getByRole('heading', { name })).toBeVisible();
  } finally {
    script.kill();
  }
});
