// Where real copies of the app cross a take-over, a close or a trial run.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { seriousViolations } from '../support/accessibility.ts';
import { closeAnyway, join, launchHub, mark, takeOver, test } from '../support/room.ts';

const NAMES = ['Ada', 'Ben', 'Cy'];

function gala(casino) {
  casino
    .open({ title: 'Gala', guests: NAMES })
    .send('raise-money', { title: 'Hospice', currency: 'GBP', rankBy: 'chips' });
  casino.send('check-in', { guests: casino.standings.map(({ id }) => id) });
  return casino.send('plan-prizes', { plan: { raffle: { free: 1 } } });
}

const ask = async (app, question) =>
  (await app.dealer.evaluate((it) => window.dealer.send(it), question)).value;
const does = async (app, request) => expect((await app.send(request)).refusal).toBeUndefined();
const gives = (app, pounds) =>
  does(app, {
    type: 'donate',
    guest: null,
    amount: 100 * pounds,
    chips: 0,
    tickets: 0,
    currency: 'GBP',
    way: 'cash',
  });

test('winners that two hubs drew apart are all kept, and the host settles the prize that both drew @take-over @live', async ({
  app: hub,
  another,
}) => {
  const prizes = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
  const withPrizes = (casino) =>
    ['Hamper', 'Wine', 'Spa'].reduce(
      (it, name, at) => it.send('add-prize', { id: prizes[at], name }),
      gala(casino),
    );
  const [desk] = await Promise.all([another(), launchHub(hub, withPrizes)]);
  await join(desk, hub, 'Cashier');
  const { guests } = await ask(hub, { type: 'guests', text: '', limit: 9 });
  const draws = (app, prize, name) =>
    does(app, {
      type: 'draw',
      prize: prizes[prize],
      guest: guests.find((it) => it.name === name).id,
    });
  await desk.kill();
  await draws(hub, 0, 'Ada');
  await draws(hub, 1, 'Ben');
  await hub.kill();

  await desk.launch();
  await desk.tab('Laptops');
  await desk.button('Take over as the hub').click();
  await expect(desk.dialog).toContainText('Blackjack 1 may still be running');
  await desk.button('Leave it there').click();
  await takeOver(desk);
  await expect(mark(desk)).toContainText('Blackjack 1 is off');
  await draws(desk, 1, 'Cy');

  await hub.launch();
  await expect(mark(desk)).toContainText('1 to decide');
  const decision = desk.dealer.getByRole('group', { name: 'Wine has 2 winners' });
  await expect(decision).toBeVisible();
  expect(await seriousViolations(desk.dealer)).toEqual([]);
  await decision.getByRole('button', { name: 'Take back Cy' }).click();
  await expect(desk.dealer.getByText('Everything is in.')).toBeVisible();
  await desk.tab('Prizes');
  await desk.pick('Raffle');
  await expect(desk.dealer.locator('main')).toContainText(/Hamper.*Ada.*Wine.*Ben/s);
});

test('a final carries on at the laptop that takes over, from its last finished hand @take-over @live', async ({
  app: hub,
  another,
}) => {
  const afterOneHand = (casino) =>
    casino
      .open({ guests: ['Ada', 'Ben'], cards: 'TS TH 9H TD 7C 9C' })
      .send('start-final', { guests: casino.standings.map(({ id }) => id), chips: 500, hands: 2 })
      .bet(100, 50)
      .play('deal stand stand');
  const [table] = await Promise.all([another(), launchHub(hub, afterOneHand)]);
  await join(table, hub, 'Table');
  await hub.kill();
  await table.tab('Laptops');
  await takeOver(table);
  await table.tab('Table');
  await expect(table.dealer.locator('main')).toContainText(/600.*450/s);
  await expect(table.projector.locator('main')).toContainText(/hand 2 of 2/i);
});

test('a desk that was off at the close is named, and its money is in once it is switched on @sign-off @live', async ({
  app: hub,
  another,
}) => {
  const [desk] = await Promise.all([another(), launchHub(hub, gala)]);
  await join(desk, hub, 'Cashier');
  await hub.kill();
  await gives(desk, 500);
  await desk.kill();
  await closeAnyway(await hub.launch());
  await expect(hub.dealer.getByText('Cashier 2 has not signed off,')).toBeVisible();
  expect(await seriousViolations(hub.dealer)).toEqual([]);
  const offeredName = () => hub.electron.evaluate(() => globalThis.saveDialog.defaultPath);
  await hub.button('Export').click();
  await hub.save('Save CSV', 'early.csv');
  expect(await offeredName()).toContain('provisional, without Cashier 2');

  await desk.launch();
  await expect(desk.button('Reopen')).toBeVisible();
  await hub.button('Export').click();
  await expect(hub.dealer.getByText('has not signed off')).toHaveCount(0);
  await hub.save('Save CSV', 'totals.csv');
  expect(await offeredName()).not.toContain('provisional');
  const path = await hub.saveAs('donations.csv');
  const { id: evening } = await hub.dealer.evaluate(
    () =>
      new Promise((resolve) =>
        window.dealer.watch((view) => resolve(JSON.parse(view).lobby?.past[0])),
      ),
  );
  await does(hub, { type: 'export-donations', evening });
  expect(readFileSync(path, 'utf8')).toContain(',2,Cash,,,GBP,500,');

  await hub.button('Reopen').click();
  await expect(mark(desk)).toContainText('Live');
});

test('the host writes off a laptop that will not come back @sign-off @live', async ({
  app: hub,
  another,
}) => {
  const [desk] = await Promise.all([another(), launchHub(hub, gala)]);
  await join(desk, hub, 'Cashier');
  await desk.kill();
  await closeAnyway(hub);
  await hub.button('Write it off').click();
  await hub.dialog.getByRole('button', { name: 'Write it off' }).click();
  await expect(hub.dealer.getByText('has not signed off')).toHaveCount(0);
  await hub.button('Erase').click();
  await hub.button('Erase the names').click();
  await expect(hub.dialog).toContainText(
    'Cashier 2, which will be done when it is next heard from',
  );
  await hub.button('Done').click();
  await expect(hub.dealer.getByText('Cashier 2 still has names')).toBeVisible();
  await desk.launch();
  await expect(desk.dealer.getByText('names erased')).toBeVisible();
  await expect(hub.dealer.getByText('still has names')).toBeHidden();
});

test('opening the doors offers to clear a trial run, which goes from every laptop @live', async ({
  app: hub,
  another,
}) => {
  const beforeTheDoors = (casino) => gala(casino).send('go-to-stage', { stage: 'ready' });
  const [desk] = await Promise.all([another(), launchHub(hub, beforeTheDoors)]);
  await join(desk, hub, 'Cashier');
  await gives(desk, 1000);
  await hub.show('Total');
  await expect(hub.projector.locator('main')).toContainText('£1,000');
  await hub.next('Open the doors');
  await hub.dialog.getByRole('button', { name: 'Clear the trial run' }).click();
  await expect
    .poll(async () => (await ask(desk, { type: 'donations', limit: 9 }))?.rows)
    .toEqual([]);
  await expect(mark(desk)).toContainText('Live');
  await desk.tab('Door');
  await expect(desk.dealer.locator('main')).toContainText(/0\s*of 3 here/);
});
