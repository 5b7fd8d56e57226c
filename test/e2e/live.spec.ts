import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { keepToLoopback, listensOn } from '../support/network.ts';
import {
  codeOn,
  join,
  launchHub,
  mark,
  offerCode,
  switchOn,
  takeOver,
  test,
} from '../support/room.ts';

/** Ada is at box 1, and wins the first hand if she stands. */
const party = (casino) =>
  casino.open({ guests: ['Ada'], cards: 'TS 9H TD 9C' }).send('import-guests', {
    guests: ['Ben Ng', 'Cy Marsh'].map((name) => ({ name, team: null })),
  });

const listens = (address) => listensOn(Number(address.split(':')[1]));
const row = (app, name) => app.dealer.getByRole('row', { name });

test('nothing listens until the switch is on, and a desk joins by the right code alone @pairing @live @quick', async ({
  app: hub,
  another,
}) => {
  hub.address = await keepToLoopback(hub.folder);
  const [desk] = await Promise.all([another(), hub.hurry().prepare(party).launch()]);
  expect(await listens(hub.address)).toBe(false);
  await expect(mark(hub)).toBeHidden();
  await switchOn(hub, 'More laptops');
  await expect(hub.dealer.getByLabel('Address')).toHaveText(hub.address);
  expect(await listens(hub.address)).toBe(true);

  const code = await codeOn(hub);
  await offerCode(
    desk,
    hub.address,
    code.replace(/.$/, (it) => (Number(it) + 1) % 10),
    'Cashier',
  );
  await expect(desk.dialog).toContainText('That is not the code on the hub’s screen.');
  await join(desk, hub, 'Cashier');
  await expect(row(hub, 'Cashier 2')).toContainText('Up to date');
  await expect(desk.dealer.getByRole('navigation').first()).toHaveText('DoorGuestsCashier');
  await desk.dealer.getByLabel('Find a guest').fill('ben');
  await desk.dealer.keyboard.press('Enter');
  await hub.tab('Door');
  await expect(hub.dealer.locator('main')).toContainText(/1\s*of 3 here/);
});

test('the hub is killed in mid-round: a table deals on, a desk takes over, and the old hub comes back @live @take-over', async ({
  app: hub,
  another,
}) => {
  const [table, desk] = await Promise.all([
    another(),
    another(),
    launchHub(hub, (casino) => party(casino).bet(100)),
  ]);
  await join(table, hub, 'Table');
  await join(desk, hub, 'Cashier');
  await hub.dealer.evaluate(() =>
    window.dealer.send({ type: 'set-pin', id: crypto.randomUUID(), newPin: '2468' }),
  );
  await table.seat(1, 'ben');
  await hub.tab('Table');
  await hub.key('Enter');
  await expect(hub.boxButton(1, 'Stand')).toBeEnabled();

  await table.button('Box 2 Seat').click();
  await table.dealer.keyboard.type('ada\n');
  await expect(table.dialog).toContainText('Ada has a bet down at Blackjack 1, box 1');
  await table.dealer.keyboard.press('Escape');
  await hub.kill();
  await expect(mark(table)).toContainText('Cut off');
  await expect(table.projector.locator('main')).not.toContainText(/cut off|hub/i);

  await table.button('Box 2 Seat').click();
  await table.dealer.keyboard.type('cy\n');
  await table.button('Seat anyway').click();
  await expect(table.box(2)).toContainText('Cy Marsh');
  await table.boxButton(1, 'Bet 100').click();
  await table.key('Enter');
  await expect(table.projectorBox(1).getByRole('img').first()).toBeVisible();

  await desk.tab('Laptops');
  await takeOver(desk);
  await desk.givePin('2468');
  await expect(row(desk, 'Blackjack 2')).toContainText('Up to date');
  await expect(row(desk, 'Blackjack 1')).toContainText('Not answering');
  await desk.tab('Door');
  await desk.dealer.getByLabel('Find a guest').fill('ada');
  await desk.dealer.keyboard.press('Enter');
  await desk.givePin('2468');
  await desk.tab('Prizes');
  await desk.button('Open the podium').click();
  await expect(desk.dialog).toContainText('Blackjack 1 has not been heard from');
  await desk.dealer.keyboard.press('Escape');

  await hub.launch();
  await hub.key('s');
  await expect(mark(hub)).toContainText('Live');
  await expect(desk.projector.locator('main')).toContainText(/Ada\s*1,100/);
  await expect(hub.dealer.getByRole('button', { name: 'Next' })).toBeHidden();
});

test('a laptop rejoins after a restart, outlives its network’s process, and is out once removed @live @pairing', async ({
  app: hub,
  another,
}) => {
  const [screen] = await Promise.all([another(), launchHub(hub, party)]);
  await join(screen, hub, 'Screen');
  await screen.kill();
  await expect(row(hub, 'Screen 2')).toContainText('Not answering');
  expect(await seriousViolations(hub.dealer)).toEqual([]);
  await screen.launch();
  await expect(row(hub, 'Screen 2')).toContainText('Up to date');

  const pid = await hub.electron.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Laptops').pid,
  );
  process.kill(pid, 'SIGKILL');
  await hub.show('Break');
  await expect(screen.projector.locator('main')).toContainText('Back in a few minutes');

  await row(hub, 'Screen 2').getByRole('button', { name: 'Remove' }).click();
  await hub.button('Remove it').click();
  await expect(screen.dealer.getByText('has been removed from the evening')).toBeVisible();
  await expect(mark(screen)).toBeHidden();
});
