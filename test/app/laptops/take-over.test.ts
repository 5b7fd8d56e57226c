import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import {
  backUp,
  dealTo,
  decide,
  decisionsAt,
  finishHand,
  gift,
  idsOf,
  keyIn,
  NAMES,
  roomWith,
  warningsAt,
} from '../../support/crossings.ts';

const winnersAt = ({ state: evening }) =>
  evening.prizes.draws
    .map(
      ({ prize, guest }) =>
        `${evening.prizes.rafflePrizes.find(({ id }) => id === prize).name}: ${evening.guests.get(guest).name}`,
    )
    .sort();

async function raffleOf(hub, ...prizes) {
  await hub.does('check-in', { guests: idsOf(hub, ...NAMES) });
  await hub.does('plan-prizes', { plan: { raffle: { free: 1 } } });
  for (const name of prizes) await hub.does('add-prize', { name });
  return hub.state.prizes.rafflePrizes.map(({ id }) => id);
}

const draws = (laptop, prize, name) => laptop.does('draw', { prize, guest: laptop.guest(name).id });

describe('the raffle', () => {
  test('winners that a hub drew while cut off are kept beside the next hub’s', async () => {
    const [room, hub, desk] = await roomWith('desk');
    const [hamper, wine, spa] = await raffleOf(hub, 'Hamper', 'Wine', 'Spa');
    await room.pass();
    room.cutOff(hub);
    await draws(hub, hamper, 'Ada');
    await draws(hub, wine, 'Ben');
    await hub.die();
    await desk.does('take-over');
    await draws(desk, spa, 'Cy');
    await hub.launch();
    await room.heal();
    expect([winnersAt(hub), winnersAt(desk)]).toEqual(
      Array(2).fill(['Hamper: Ada', 'Spa: Cy', 'Wine: Ben']),
    );
    expect([await decisionsAt(desk), desk.line]).toEqual([[], 'Everything is in.']);
  });

  test('a prize that both hubs drew has both winners, and the running order warns until the host chooses', async () => {
    const [room, hub, desk] = await roomWith('desk');
    const [hamper] = await raffleOf(hub, 'Hamper');
    await room.pass();
    room.cutOff(desk);
    await desk.does('take-over');
    await draws(hub, hamper, 'Ada');
    await draws(desk, hamper, 'Ben');
    await room.heal();
    expect([winnersAt(desk), await warningsAt(desk), desk.view.link]).toEqual([
      ['Hamper: Ada', 'Hamper: Ben'],
      ['1 thing needs a decision'],
      'to-decide',
    ]);

    await decide(desk, 'Hamper has 2 winners', 'Take back Ben');
    await room.pass();
    expect([winnersAt(hub), await warningsAt(desk)]).toEqual([['Hamper: Ada'], []]);
  });

  test('a guest who won at both hubs, against the rule of one each, is put before the host', async () => {
    const [room, hub, desk] = await roomWith('desk');
    const [hamper, wine] = await raffleOf(hub, 'Hamper', 'Wine');
    await room.pass();
    room.cutOff(desk);
    await desk.does('take-over');
    await draws(hub, hamper, 'Ada');
    await draws(desk, wine, 'Ada');
    await room.heal();
    await decide(desk, 'Ada has won 2 raffle prizes', 'They keep them');
    expect([winnersAt(desk), await decisionsAt(desk)]).toEqual([['Hamper: Ada', 'Wine: Ada'], []]);
  });

  test('a prize that one hub took out, and the other drew, keeps its winner', async () => {
    const [room, hub, desk] = await roomWith('desk');
    const [prize] = await raffleOf(hub, 'Hamper');
    await room.pass();
    room.cutOff(desk);
    await desk.does('take-over');
    await desk.does('remove-prize', { prize });
    await draws(hub, prize, 'Ada');
    await room.heal();
    expect([winnersAt(hub), winnersAt(desk)]).toEqual(Array(2).fill(['Hamper: Ada']));
  });

  test('a desk that takes over by mistake, and sells a ticket, wipes nothing of the hub’s plan', async () => {
    const [room, hub, desk] = await roomWith('desk');
    room.cutOff(desk);
    await desk.does('take-over');
    await desk.does('donate', gift(10, { guest: desk.guest('Ben').id, tickets: 1 }));
    await hub.does('plan-prizes', {
      plan: { raffle: { free: 3 }, prize: { of: 'guests', place: 1, name: 'Champagne' } },
    });
    await draws(hub, (await raffleOf(hub, 'Hamper'))[0], 'Ada');
    const { prizes } = hub.state;
    await room.heal();
    expect([desk.state.prizes, hub.state.prizes, await decisionsAt(desk)]).toEqual([
      prizes,
      prizes,
      [],
    ]);
  });
});

describe('the final', () => {
  /** Both win, so Ada, who bets more, leads. */
  async function finalHand(laptop, bets = [100, 50]) {
    for (const [at, amount] of bets.entries())
      await laptop.does('set-bet', { box: at + 1, amount });
    await laptop.does('deal');
    await keyIn(laptop, 'T T 9 T T');
    await laptop.does('stand');
    await finishHand(laptop);
  }
  const stacksAt = ({ evening }) =>
    evening.felt.boxes.flatMap(({ guest }) => (guest ? `${guest.name} ${guest.chips}` : []));

  async function afterOneHand(job, hands = 2) {
    const [room, hub, other] = await roomWith(job);
    await hub.does('check-in', { guests: idsOf(hub, ...NAMES) });
    await hub.does('top-up', { guest: hub.guest('Fay').id, amount: 500 });
    await hub.does('start-final', { guests: idsOf(hub, 'Ada', 'Ben'), chips: 500, hands });
    await finalHand(hub);
    await room.pass();
    return [room, hub, other];
  }

  test.each(['table', 'desk', 'screen'])(
    'carries on at a %s from its last finished hand, and its winner tops the podium',
    async (job) => {
      const [room, hub, other] = await afterOneHand(job);
      await hub.does('deal');
      await hub.die();
      await other.does('take-over');
      await room.pass();
      expect(stacksAt(other)).toEqual(['Ada 600', 'Ben 550']);

      await hub.launch();
      await room.pass();
      expect([hub.state.table.final, stacksAt(hub)]).toEqual([null, []]);
      await finalHand(other);
      await other.does('end-final');
      await other.does('open-podium', { of: 'guests' });
      await room.pass();
      for (const laptop of [hub, other]) {
        expect(laptop.state.prizes.podiums.guests.places[0]).toMatchObject({
          winners: idsOf(hub, 'Ada'),
          score: 700,
        });
        expect((await laptop.ask('check-books')).differences).toEqual([]);
      }
      const sheets = await readWorkbook((await other.saved('export', { what: 'workbook' })).bytes);
      expect(sheets.find(({ sheet }) => sheet === 'Final table').data).toHaveLength(1 + 2 * 2);
      const { bytes } = await other.saved('save-evening');
      await (await room.laptop()).does('open-evening', { bytes: new Uint8Array(bytes) });
    },
  );

  test('a hand that the old hub played while cut off is in History, and the final goes on from it', async () => {
    const [room, hub, table] = await afterOneHand('table', 3);
    room.cutOff(hub);
    await finalHand(hub);
    await table.does('take-over');
    await room.pass();
    await room.heal();
    expect([stacksAt(table), await decisionsAt(table)]).toEqual([['Ada 700', 'Ben 600'], []]);
    expect((await table.ask('rounds', { limit: 9 })).rows).toHaveLength(2);
  });

  test('if both hubs played on, the host chooses which stands', async () => {
    const [room, hub, table] = await afterOneHand('table', 4);
    room.cutOff(hub);
    await table.does('take-over');
    await room.pass();
    await finalHand(table, [25, 400]);
    await finalHand(hub);
    await finalHand(hub);
    await room.heal();
    expect(stacksAt(table)).toEqual(['Ada 800', 'Ben 650']);
    await decide(table, 'The final was played at two laptops', 'After 2 hands');
    await room.pass();
    expect([stacksAt(table), await decisionsAt(table)]).toEqual([['Ada 625', 'Ben 950'], []]);
  });

  test.each([
    ['played on', false],
    ['ended it', true],
  ])(
    'the host still chooses if a third hub has seated one side’s final, and the first %s',
    async (_, isEnded) => {
      const [room, hub, table, desk] = await roomWith('table', 'desk');
      const guests = idsOf(hub, 'Ada', 'Ben');
      await hub.does('start-final', { guests, chips: 500, hands: isEnded ? 2 : 4 });
      await room.pass();
      room.cutOff(hub);
      await table.does('take-over');
      await room.pass();
      await finalHand(table, [25, 400]);
      await room.pass();
      await desk.does('take-over');
      await room.pass();
      expect(stacksAt(desk)).toEqual(['Ada 525', 'Ben 900']);

      await finalHand(hub);
      await finalHand(hub);
      if (isEnded) await hub.does('end-final');
      await room.heal();
      expect(await decisionsAt(desk)).toEqual(['The final was played at two laptops']);
      await decide(desk, 'The final was played at two laptops', 'After 1 hand');
      await room.pass();
      expect([stacksAt(desk), await decisionsAt(desk)]).toEqual([['Ada 525', 'Ben 900'], []]);
    },
  );

  test('a new hub that is in mid-round finishes it first, and opens no podium meanwhile', async () => {
    const [room, hub, table] = await afterOneHand('table');
    await dealTo(table, 'Cy', 100, 'win');
    await hub.die();
    await table.does('take-over');
    await room.pass();
    await finishHand(table);
    expect((await table.refusal('open-podium', { of: 'guests' })).message).toMatch(
      'until the final table has ended',
    );
    await room.pass();
    expect([stacksAt(table), table.guest('Cy').finalChips]).toEqual([['Ada 600', 'Ben 550'], 1100]);
  });
});

test('a podium that is half revealed is finished by the next hub, and the old one learns that it was closed', async () => {
  const [room, hub, desk] = await roomWith('desk');
  for (const [at, guest] of idsOf(hub, ...NAMES).entries())
    await hub.does('top-up', { guest, amount: 10 * (at + 1) });
  await hub.does('open-podium', { of: 'guests' });
  await hub.does('reveal-place', { of: 'guests', place: 3 });
  await room.pass();
  await hub.die();
  await desk.does('take-over');
  for (const place of [2, 1]) await desk.does('reveal-place', { of: 'guests', place });
  await desk.does('close-session');
  await hub.launch();
  await room.pass();
  expect([hub.evening, hub.state.prizes.podiums.guests.revealed]).toEqual([null, 3]);
  expect((await hub.saved('export-totals')).name).toMatch('provisional');
  expect((await desk.saved('export-totals')).name).not.toMatch('provisional');
});

test('a screen has a dealer’s rights only for as long as it is the hub', async () => {
  const [room, hub, screen] = await roomWith('screen');
  const topUp = { guest: hub.guest('Ada').id, amount: 5 };
  await screen.does('take-over');
  await screen.does('top-up', topUp);
  await room.pass();
  await hub.does('take-over');
  await room.pass();
  expect([(await screen.refusal('top-up', topUp)).code, hub.guest('Ada').finalChips]).toEqual([
    'not-allowed',
    1005,
  ]);
});

test('of two laptops that take over at once, one becomes the hub', async () => {
  const [room, hub, desk, screen] = await roomWith('desk', 'screen');
  await hub.die();
  await Promise.all([desk.does('take-over'), screen.does('take-over')]);
  await room.pass();
  expect(
    [desk, screen].map(({ caller }) => caller.role).filter((role) => role === 'dealer'),
  ).toHaveLength(1);
});

test('a round at a desk is voided when it stops being the hub, since it can deal no more', async () => {
  const [room, hub, desk] = await roomWith('desk');
  await desk.does('take-over');
  await desk.does('change-settings', { settings: { realCards: true } });
  await dealTo(desk, 'Ada', 400, 'lose');
  await room.pass();
  await hub.does('take-over');
  await room.pass();
  await hub.does('chips-out', { guest: hub.guest('Ada').id, amount: 1000 });
  expect([desk.state.table, (await hub.ask('check-books')).differences]).toEqual([null, []]);
});

test('a desk has a table only while it is the hub, through a restart too', async () => {
  const [room, hub, desk] = await roomWith('desk');
  const tableAt = ({ state, evening }) => [
    state.table?.shoe.decks ?? null,
    evening.felt?.phase ?? null,
  ];
  expect(tableAt(desk)).toEqual([null, null]);
  await desk.does('take-over');
  expect(tableAt(desk)).toEqual([desk.evening.settings.rules.decks, 'betting']);
  await room.pass();
  await hub.does('take-over');
  await room.pass();
  expect([tableAt(desk), desk.app.writer.store.load(desk.evening.id).table]).toEqual([
    [null, null],
    null,
  ]);
});

test('a hub that learns of a take-over from a file calls its room round off', async () => {
  const [room, hub, table] = await roomWith('table');
  const [ada] = idsOf(hub, 'Ada');
  await hub.does('change-phones', { phones: { mode: 'chips' } });
  await hub.does('change-game', { game: 'room-round' });
  await hub.does('seat', { box: 1, guest: ada });
  await hub.does('set-bet', { box: 1, amount: 100 });
  await hub.does('deal');
  room.cutOff(hub);
  await room.pass();
  await table.does('take-over');
  const { bytes } = await table.saved('save-evening');
  expect(hub.state.guests.get(ada).balances).toMatchObject({ purse: 900, felt: 100 });
  await hub.does('merge-table', { bytes: new Uint8Array(bytes) });
  expect(hub.evening.isMain).toBe(false);
  expect(hub.state.guests.get(ada).balances).toMatchObject({ purse: 1000, felt: 0 });
});

test('an old hub that is restored to the middle of a room round calls it off, though it is cut off', async () => {
  const [room, hub, table] = await roomWith('table');
  const [ada] = idsOf(hub, 'Ada');
  await hub.does('change-settings', { settings: { realCards: true } });
  await hub.does('change-phones', { phones: { mode: 'chips' } });
  await hub.does('change-game', { game: 'room-round' });
  await hub.does('seat', { box: 1, guest: ada });
  await hub.does('set-bet', { box: 1, amount: 100 });
  await hub.does('deal');
  const { backup } = await backUp(hub);
  await table.does('take-over');
  await room.pass();
  room.cutOff(hub);
  await hub.does('restore', { backup });
  await room.pass();
  expect(hub.evening.isMain).toBe(false);
  expect(hub.state.guests.get(ada).balances).toMatchObject({ purse: 1000, felt: 0 });
});
