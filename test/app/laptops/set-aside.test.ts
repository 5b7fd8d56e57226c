import { expect, test, vi } from 'vitest';
import { Refused } from '../../../electron/contract/refusal.ts';
import { decide, decisionsAt, gift, poundsAt, roomWith } from '../../support/crossings.ts';

/** Makes a laptop's disk refuse what `isRefused` picks, and gives what mends it. */
function refusing({ app: { writer } }, error, isRefused = () => true) {
  const { commit } = writer.store;
  const spy = vi.spyOn(writer.store, 'commit').mockImplementation((change) => {
    if (isRefused(change.rows.records)) throw error;
    commit(change);
  });
  return () => spy.mockRestore();
}

test('a record that cannot be applied is kept, named with its laptop, and tried again as others arrive', async () => {
  const [room, hub, desk] = await roomWith('desk');
  const mend = refusing(hub, new Error('A fault'), (records) =>
    records.some(({ amount }) => amount === 1300),
  );
  for (const pounds of [5, 13, 7]) await desk.does('donate', gift(pounds));
  await room.pass();
  expect([poundsAt(hub), await decisionsAt(hub), desk.view.link]).toEqual([
    12,
    ['Cashier 2 has brought £13 in 1 donation'],
    'to-decide',
  ]);

  mend();
  await desk.does('donate', gift(1));
  await room.pass();
  expect([poundsAt(hub), hub.line]).toEqual([26, 'Everything is in.']);
});

test('one that is set aside at the hub still reaches a laptop that joins after a restart', async () => {
  const [room, hub, desk] = await roomWith('desk');
  refusing(hub, new Error('A fault'), (records) => records.some(({ kind }) => kind === 'donation'));
  await desk.does('donate', gift(13));
  await room.pass();
  await room.close();
  await hub.launch();
  await room.pass();
  expect([poundsAt(hub), poundsAt(await room.join(hub))]).toEqual([13, 13]);
});

test('what a laptop’s job does not allow counts only if the host takes it', async () => {
  const [room, hub, screen, desk] = await roomWith('screen', 'desk');
  await screen.router.handle(
    { ...screen.caller, role: 'dealer' },
    screen.request('top-up', { guest: hub.guest('Ben').id, amount: 777 }),
  );
  await room.pass();
  expect([hub, desk].map((each) => each.guest('Ben').finalChips)).toEqual([1000, 1000]);
  await decide(hub, 'Screen 2 has brought 1 cashier’s entry', 'Leave them out');
  await room.pass();
  expect(hub.line).toBe(
    'Screen 2 differs from the hub in what counts. Leave the evening there, and join it again.',
  );
});

test('a laptop with a full disk says so once, the hub names it, and it catches up afterwards', async () => {
  const [room, hub, screen] = await roomWith('screen');
  room.expectsFaults = true;
  const mend = refusing(
    screen,
    new Refused('not-saved', 'That was not saved, because the disk is full. Nothing has changed.'),
  );
  for (let count = 0; count < 20; count++) await hub.does('donate', gift(1));
  await room.pass();
  expect(screen.line).toBe(
    'This laptop cannot save what the others send, because the disk is full. Put that right, and it catches up.',
  );
  expect([
    hub.view.linkLine.brief,
    screen.logged.filter((line) => line.includes('disk is full')).length,
  ]).toEqual(['Screen 2 cannot save', 1]);

  mend();
  await room.pass();
  expect([poundsAt(screen), screen.line, hub.line]).toEqual([
    20,
    'Everything is in.',
    'Everything is in.',
  ]);
});

test('the hub names a laptop that is off, and says what to do', async () => {
  const [room, hub, desk] = await roomWith('desk');
  await desk.die();
  await room.pass();
  expect(hub.view.linkLine).toEqual({
    brief: 'Cashier 2 is off',
    words:
      'Cashier 2 is off. Check the battery and the Wi-Fi. If it has died, reclaim its guests or remove it.',
  });
});
