import { expect, test } from 'vitest';
import readWorkbook from 'read-excel-file/node';
import {
  dealTo,
  decide,
  decisionsAt,
  finishHand,
  gift,
  newRoom,
  poundsAt,
  roomWith,
  sixGuests,
  warningsAt,
  wholeHand,
} from '../../support/crossings.ts';

const reportOf = async (hub) => JSON.parse((await hub.saved('export', { what: 'report' })).bytes);
const boxesAt = async (hub) =>
  (await hub.ask('cashing-up')).map(({ laptop, cash }) => [laptop, cash / 100]);

test('what a desk takes as the hub closes is in the hub’s report, which is final only once it is', async () => {
  const [room, hub, desk] = await roomWith('desk');
  await desk.does('donate', gift(500));
  await hub.does('close-session');
  expect(await reportOf(hub)).toMatchObject({ provisional: true, missing: ['Cashier 2'] });

  await room.pass();
  expect([desk.evening, hub.line]).toEqual([null, 'Everything is in.']);
  expect(await reportOf(hub)).toMatchObject({
    provisional: false,
    missing: [],
    raised: { total: 50_000 },
  });
});

test('every export names a laptop that was cut off, and it is taken in the next morning', async () => {
  const [room, hub, desk] = await roomWith('desk', 'screen');
  room.cutOff(desk);
  await desk.does('donate', gift(500));
  await hub.does('close-session');
  await room.pass();
  expect((await hub.saved('export-donations')).name).toMatch('(provisional, without Cashier 2)');
  const sheets = await readWorkbook((await hub.saved('export', { what: 'workbook' })).bytes);
  expect(sheets.find(({ sheet }) => sheet === 'About').data).toContainEqual([
    'Not signed off',
    'Cashier 2',
  ]);
  expect(hub.line).toBe(
    'Cashier 2 has not signed off. Switch it on near the router, or write it off.',
  );

  await room.close();
  for (const laptop of [hub, desk])
    await Object.assign(laptop, { clock: laptop.clock + 12 * 3_600_000 }).launch();
  await room.heal();
  expect([await reportOf(hub), desk.evening]).toMatchObject([
    { provisional: false, raised: { total: 50_000 } },
    null,
  ]);
});

test('a screen that was cut off is named too, since it may have taken over', async () => {
  const [room, hub, screen] = await roomWith('screen');
  room.cutOff(screen);
  await room.pass();
  await screen.does('take-over');
  await screen.does('donate', gift(500));
  await hub.does('close-session');
  await room.pass();
  expect(await reportOf(hub)).toMatchObject({ provisional: true, missing: ['Screen 2'] });
});

test('a hub that is waiting for nobody does not listen at its next launch', async () => {
  const [room, hub] = await roomWith('desk');
  await hub.does('close-session');
  await room.pass();
  await hub.die();
  expect((await hub.launch()).app.laptops.link).toBe(null);
});

test('a table in mid-round finishes it, deals no other, and then signs off', async () => {
  const [room, hub, table] = await roomWith('table');
  await dealTo(table, 'Ada', 500, 'win');
  await hub.does('close-session');
  await room.pass();
  expect([table.view.link, (await reportOf(hub)).missing]).toEqual(['closing', ['Blackjack 2']]);

  await finishHand(table);
  expect((await table.refusal('deal')).message).toBe('The evening is over for this laptop.');
  await room.pass();
  expect([table.evening, hub.guest('Ada').finalChips, (await reportOf(hub)).provisional]).toEqual([
    null,
    1500,
    false,
  ]);
});

test('a laptop that is written off is waited for no more, and offers what it had when it joins again', async () => {
  const [room, hub, desk] = await roomWith('desk');
  const { id: evening } = hub.evening;
  room.cutOff(desk);
  await desk.does('donate', gift(300));
  await hub.does('close-session');
  await hub.does('remove-laptop', { evening, laptop: desk.id });
  await room.pass();
  await room.heal();
  expect([(await reportOf(hub)).provisional, poundsAt(hub), desk.evening]).toEqual([
    false,
    0,
    null,
  ]);

  await hub.does('reopen-session', { evening });
  await room.pass();
  await room.join(hub, 'desk', desk);
  expect([poundsAt(hub), poundsAt(desk), await warningsAt(hub)]).toEqual([
    0,
    0,
    ['1 thing needs a decision'],
  ]);
  await decide(hub, 'Cashier 2 has brought £300 in 1 donation', 'Take them');
  await room.pass();
  expect([poundsAt(desk), await boxesAt(hub), hub.line]).toEqual([
    300,
    [
      [1, 0],
      [2, 300],
    ],
    'Everything is in.',
  ]);
});

test('reopening on the hub reopens every laptop, and one that is cut off is not called up to date', async () => {
  const [room, hub, desk, table] = await roomWith('desk', 'table');
  const { id: evening } = hub.evening;
  await hub.does('close-session');
  await room.pass();
  expect((await desk.refusal('reopen-session', { evening })).code).toBe('hub-only');
  room.cutOff(table);
  await hub.does('reopen-session', { evening });
  await room.pass();
  expect([desk.evening.live.name, table.evening, await warningsAt(hub)]).toEqual([
    'Cashier 2',
    null,
    ['Blackjack 3 has not been heard from'],
  ]);
  expect((await hub.ask('checklist')).map(({ words }) => words)).not.toContain(
    'Every laptop is up to date',
  );
  await room.heal();
  expect((await hub.ask('checklist')).map(({ words }) => words)).toContain(
    'Every laptop is up to date',
  );
});

test('if the hub is lost after the close, another laptop can reopen the evening by taking over', async () => {
  const [room, hub, desk] = await roomWith('desk');
  const { id: evening } = hub.evening;
  await hub.does('close-session');
  await room.pass();
  await hub.die();
  await desk.does('reopen-session', { evening, takeOver: true });
  await room.pass();
  expect(desk.evening.isMain).toBe(true);
});

test('a laptop keeps its number, its cash box and its rounds through leaving and joining again', async () => {
  const [room, hub, table] = await roomWith('table');
  await table.does('donate', gift(300));
  await wholeHand(table, 'Ada', 100, 'win');
  await table.does('more-laptops', { on: false });
  await room.pass();
  expect([table.evening, await warningsAt(hub), hub.line]).toEqual([null, [], 'Everything is in.']);

  await room.join(hub, 'desk');
  await room.join(hub, 'table', table);
  await table.does('donate', gift(20));
  await wholeHand(table, 'Ada', 100, 'win');
  await room.pass();
  expect([table.evening.live.name, await boxesAt(hub), await decisionsAt(hub)]).toEqual([
    'Blackjack 2',
    [
      [1, 0],
      [2, 320],
    ],
    [],
  ]);
  expect((await hub.ask('rounds', { limit: 9 })).rows.map(({ number }) => number)).toEqual([2, 1]);
});

test('switching off at the hub waits for each laptop to sign off', async () => {
  const [room, hub, desk] = await roomWith('desk');
  room.cutOff(desk);
  await desk.does('donate', gift(40));
  await hub.does('more-laptops', { on: false });
  await room.pass();
  expect(hub.line).toMatch('Cashier 2 has not signed off');
  await room.heal();
  expect([hub.evening.live, poundsAt(hub), desk.evening, hub.app.laptops.link]).toEqual([
    null,
    40,
    null,
    null,
  ]);
  await hub.does('close-session');
  expect((await reportOf(hub)).provisional).toBe(false);
});

test('a table by file and a live laptop never share a cash box, and the unmerged table is still named', async () => {
  const room = newRoom();
  const hub = await room.laptop(sixGuests);
  const fileOf = async (laptop) => new Uint8Array((await laptop.saved('save-evening')).bytes);
  const bytes = await fileOf(hub);
  const [second, third] = [await room.laptop(), await room.laptop()];
  await second.does('open-evening', { bytes, table: 2 });
  await third.does('open-evening', { bytes, table: 3 });
  await hub.does('more-laptops', { on: true });
  await room.pass();
  // One file was saved, so only the number 2 was kept for it.
  const desk = await room.join(hub, 'desk');
  expect([desk.evening.live.name, await warningsAt(hub)]).toEqual([
    'Cashier 3',
    ['A file was saved for another laptop, and no table has been merged'],
  ]);

  for (const [laptop, pounds] of [
    [second, 20],
    [third, 30],
    [desk, 50],
  ]) {
    await laptop.does('donate', gift(pounds));
    await laptop.does('count-cash', { laptop: laptop.evening.tableNumber, amount: 100 * pounds });
  }
  for (const laptop of [second, third])
    await hub.does('merge-table', { bytes: await fileOf(laptop) });
  await room.pass();
  const counted = (await hub.ask('cashing-up')).map((box) => [box.laptop, box.cash, box.counted]);
  expect(counted).toEqual([
    [1, 0, null],
    [2, 2000, 2000],
    [3, 5000, 5000],
    [4, 3000, 3000],
  ]);
  await third.does('merge-table', { bytes: await fileOf(hub) });
  expect([third.evening.tableNumber, await decisionsAt(hub)]).toEqual([4, []]);

  await wholeHand(hub, 'Ada', 100, 'win');
  expect(await warningsAt(hub)).toContain(
    'Blackjack 2 and Blackjack 4 have not been merged since the last hand',
  );
  const late = await (
    await room.laptop()
  ).refusal('open-evening', { bytes: await fileOf(hub), table: 3 });
  expect(late.message).toBe('Another laptop has the number 3. Choose a different one.');
});
