import { expect } from '../support/fixtures.ts';
import { wellSupported } from '../support/fundraiser.ts';
import { party } from '../support/party.ts';
import { closeAnyway, codeOn, join, launchHub, mark, test } from '../support/room.ts';
import { shoot, shootWhen } from './shoot.ts';

test('several laptops', async ({ app: hub, another }) => {
  await launchHub(hub, (casino) => wellSupported(party(casino, { rounds: 4 })));
  const [table, desk] = [await another(), await another()];
  await table.button('Join an evening').click();
  await table.dialog.getByLabel('The code').fill(await codeOn(hub));
  await shootWhen(table, 'Looking for', 'join');
  await join(table, hub, 'Table');
  await join(desk, hub, 'Cashier');
  await shootWhen(desk, 'Not here yet', 'desk');
  await table.seat(2, '20');
  await table.button('Box 1 Seat').click();
  await table.dealer.keyboard.type('tom');
  await shootWhen(table, 'Blackjack 1, box', 'seated-elsewhere');
  await table.dealer.keyboard.press('Escape');
  await expect(hub.dealer.getByText('Up to date')).toHaveCount(2);
  await shoot(hub.dealer, 'dealer-laptops');
  await hub.tab('Settings');
  await hub.pick('The room');
  await shootWhen(hub, 'More laptops', 'room-live');

  await hub.kill();
  await expect(mark(table)).toContainText('Cut off');
  await table.button('Box 1 Seat').click();
  await table.dealer.keyboard.type('21\n');
  await shootWhen(table, 'Seat anyway', 'seat-anyway');
  await desk.tab('Laptops');
  await shootWhen(desk, 'Not answering', 'cut-off');
  await desk.button('Take over').click();
  await shootWhen(desk, 'Has the hub really died?', 'take-over');
  await desk.dialog.getByRole('button', { name: 'Take over' }).click();
  await shootWhen(desk, 'Reclaim', 'taken-over');

  const disagree = async (app, opening, name) => {
    await app.send({ type: 'change-cause', cause: { opening } });
    await app.send({ type: 'add-guest', name });
  };
  await disagree(desk, 150_000, 'Sam Patel');
  await desk.kill();
  await disagree(await hub.launch(), 10_000, 'Sam Patel');
  await desk.launch();
  await desk.tab('Laptops');
  await shootWhen(desk, 'things need a decision', 'decisions');
  await desk.tab('Safety');
  await shootWhen(desk, 'Clear the trial run', 'safety-live');
  await desk.button('Clear the trial run').click();
  await shootWhen(desk, 'Clear the trial run?', 'trial-run');
  await desk.button('Keep it all').click();

  await table.kill();
  await closeAnyway(desk);
  await expect(desk.dealer.getByText('has not signed off')).toHaveCount(1);
  await shootWhen(desk, 'has not signed off', 'not-signed-off');
  await desk.button('Export').click();
  await shootWhen(desk, 'Save CSV', 'export-provisional');
  await desk.dealer.keyboard.press('Escape');
  await desk.button('Erase').click();
  await desk.button('Erase the names').click();
  await desk.button('Done').click();
  await shootWhen(desk, 'still has names', 'erasure-owed');
});
