import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEVICE_FILE } from '../../../electron/app/device.ts';
import {
  backUp,
  decide,
  decisionsAt,
  gift,
  newRoom,
  poundsAt,
  roomWith,
  sixGuests,
  spareFrom,
  wholeHand,
} from '../../support/crossings.ts';
import { blackPng } from '../../support/pictures.ts';

const takesOut = (laptop, name) =>
  laptop.send('chips-out', { guest: laptop.guest(name).id, amount: 1000 });

describe('a restore while live', () => {
  test.each(['before the table joined', 'before there were other laptops'])(
    'of the hub, to %s, takes nothing back',
    async (when) => {
      const room = newRoom();
      const hub = await room.laptop(sixGuests);
      const first = await backUp(hub);
      await hub.does('more-laptops', { on: true });
      await room.pass();
      const { backup } = when.includes('joined') ? await backUp(hub) : first;
      const table = await room.join(hub);
      await wholeHand(table, 'Ada', 500, 'lose');
      await room.pass();

      expect(await hub.does('restore', { backup })).toMatch(
        'What the other laptops have of the evening comes back',
      );
      expect((await takesOut(hub, 'Ada')).refusal.code).toBe('out-of-reach');
      await room.pass();
      expect([hub.guest('Ada').finalChips, hub.line, table.line]).toEqual([
        500,
        'Everything is in.',
        'Everything is in.',
      ]);
      expect((await takesOut(hub, 'Ada')).refusal.code).toBe('not-enough-chips');
    },
  );

  test('a hub whose database was lost learns its members back from them', async () => {
    const [room, hub] = await roomWith();
    const { path } = await backUp(hub);
    const table = await room.join(hub);
    await wholeHand(table, 'Ada', 500, 'lose');
    await room.pass();
    await hub.die();
    for (const ending of ['', '-wal', '-shm']) rmSync(hub.file + ending, { force: true });
    await Object.assign(await hub.launch(), { chosen: path }).does('restore');
    await room.pass();
    expect((await hub.ask('laptops')).laptops.map(({ name, state }) => `${name} ${state}`)).toEqual(
      ['Blackjack 1 this', 'Blackjack 2 up-to-date'],
    );
    expect(hub.guest('Ada').finalChips).toBe(500);
  });

  test.each(['hub', 'table'])(
    'leaves the %s needing nothing of a laptop that has been packed away',
    async (which) => {
      const [room, hub, table, door] = await roomWith('table', 'desk');
      await door.does('add-guest', { name: 'Gus' });
      await room.pass();
      await door.die();
      const laptop = { hub, table }[which];
      await laptop.does('restore', { backup: (await backUp(laptop)).backup });
      await room.pass();
      await wholeHand(laptop, 'Ada', 100, 'win');
      expect(laptop.guest('Ada').finalChips).toBe(1100);
    },
  );

  test('does not open a laptop that has signed off, where nothing more would reach the hub', async () => {
    const [room, hub, table] = await roomWith('table');
    const { backup } = await backUp(table);
    await hub.does('more-laptops', { on: false });
    await room.pass();
    await table.does('restore', { backup });
    await room.pass();
    expect(table.evening).toBe(null);
  });

  test('a second restore keeps what the first had offered, if no other laptop has heard the offer', async () => {
    const [room, hub] = await roomWith('desk');
    const { backup } = await backUp(hub);
    room.cutOff(hub);
    await hub.does('donate', gift(70));
    for (let times = 0; times < 2; times++) {
      await hub.does('restore', { backup });
      await room.pass();
    }
    await room.heal();
    await decide(hub, 'Blackjack 1 has brought £70 in 1 donation', 'Take them');
    expect(poundsAt(hub)).toBe(70);
  });

  test('what the laptop had not sent is offered to the host', async () => {
    const [room, hub, table] = await roomWith('table');
    const { backup } = await backUp(table);
    room.cutOff(table);
    await table.does('donate', gift(70));
    for (let times = 0; times < 2; times++) await table.does('restore', { backup });
    await room.heal();
    expect(await decisionsAt(hub)).toEqual(['Blackjack 2 has brought £70 in 1 donation']);
  });
});

describe('a spare that is restored from a backup', () => {
  test('of a table is a new laptop, so the first can come back, and no chip is taken out twice', async () => {
    const [room, hub, table] = await roomWith('table');
    await table.does('seat', { box: 1, guest: table.guest('Ada').id });
    await table.does('set-bet', { box: 1, amount: 100 });
    const backup = await backUp(table);
    await table.does('clear-bets');
    await table.die();
    const spare = await spareFrom(room, backup);
    await table.launch();
    await room.pass();
    expect([spare.evening.live.name, ...[hub, table, spare].map(({ line }) => line)]).toEqual([
      'Blackjack 3',
      ...Array(3).fill('Everything is in.'),
    ]);
    expect([(await takesOut(table, 'Ada')).ok, (await takesOut(spare, 'Ada')).ok]).toEqual([
      true,
      false,
    ]);
    expect((await spare.ask('check-books')).differences).toEqual([]);
    await spare.die();
    expect((await spare.launch()).evening.live.name).toBe('Blackjack 3');
  });

  test('of the hub becomes the hub only by taking over, and the first then follows it', async () => {
    const [room, hub, table] = await roomWith('table');
    const backup = await backUp(hub);
    await hub.die();
    const spare = await spareFrom(room, backup);
    expect(spare.view.link).toBe('cut-off');
    await spare.does('take-over');
    await room.pass();
    await hub.launch();
    await room.pass();
    expect([hub, table, spare].map(({ evening, line }) => [evening.isMain, line])).toEqual(
      [false, false, true].map((it) => [it, 'Everything is in.']),
    );
  });

  test('of a laptop that has been removed is not let in', async () => {
    const [room, hub, table] = await roomWith('table');
    const backup = await backUp(table);
    await hub.does('remove-laptop', { laptop: table.id });
    await hub.does('add-guest', { name: 'Gus' });
    const spare = await spareFrom(room, backup);
    expect([spare.evening, spare.guest('Gus')]).toEqual([null, undefined]);
  });
});

test('two laptops whose data folder was copied from one are two in the evening', async () => {
  const [room, hub, first] = await roomWith('desk');
  const second = await room.laptop();
  await second.die();
  cpSync(join(first.folder, DEVICE_FILE), join(second.folder, DEVICE_FILE));
  await room.join(hub, 'desk', await second.launch());
  expect([first, second].map(({ evening }) => evening.live.name)).toEqual([
    'Cashier 2',
    'Cashier 3',
  ]);
});

describe('a trial run', () => {
  async function trial(hub, table) {
    await wholeHand(table, 'Ada', 500, 'win');
    await hub.does('donate', gift(1000, { guest: hub.guest('Ben').id, tickets: 50 }));
    await hub.room.pass();
  }

  test('that a restore has wiped does not come back when a laptop joins', async () => {
    const room = newRoom();
    const hub = await room.laptop(sixGuests);
    const { backup } = await backUp(hub);
    await hub.does('more-laptops', { on: true });
    await room.pass();
    const table = await room.join(hub);
    await trial(hub, table);
    await hub.does('close-session');
    await room.pass();
    await hub.does('restore', { backup });
    await hub.does('more-laptops', { on: true });
    await room.pass();
    await room.join(hub, 'screen', table);
    const figures = () =>
      [hub, table].map((laptop) => [laptop.guest('Ada').finalChips, poundsAt(laptop)]);
    expect(figures()).toEqual(Array(2).fill([1000, 0]));

    await decide(hub, 'Screen 2 has brought 1 round and £1,000 in 1 donation', 'Leave them out');
    await room.pass();
    expect([figures(), hub.line]).toEqual([Array(2).fill([1000, 0]), 'Everything is in.']);
  });

  test('is cleared on every laptop, which keep the guests, their numbers and codes, and the set-up', async () => {
    const [room, hub, table, desk] = await roomWith('table', 'desk');
    await hub.does('set-pin', { newPin: '2468' });
    for (const [type, fields] of [
      ['change-phones', { phones: { mode: 'points' } }],
      ['give-code', { guest: hub.guest('Ada').id, replace: false }],
      [
        'edit-guest',
        { guest: hub.guest('Cy').id, changes: { name: 'Cyrus', team: 'Red', doorNote: 'Ramp' } },
      ],
      ['add-logo', { of: 'sponsor', png: blackPng(4, 2), backing: 'dark' }],
      ['change-cause', { cause: { opening: 2000 } }],
      ['add-prize', { name: 'Hamper' }],
    ])
      await hub.does(type, fields, '2468');
    await trial(hub, table);
    const setUp = ({ state: evening, view, app }) => ({
      guests: evening.guests
        .all()
        .map(({ id, number, name, team, doorNote }) => [id, number, name, team, doorNote]),
      ...{
        codes: [...evening.crowd.codes],
        cause: evening.donations.cause,
        prizes: evening.prizes.rafflePrizes,
      },
      logo: [...app.writer.store.logo(evening.show.sponsors[0].id)],
      pin: view.pin.set,
    });
    const [before, { id }, { bytes }] = [
      setUp(hub),
      hub.evening,
      await table.saved('save-evening', {}, '2468'),
    ];
    await desk.die();

    expect(await hub.ask('has-been-played')).toBe(true);
    await hub.does('clear-trial', {}, '2468');
    await desk.launch();
    await room.pass();
    for (const laptop of [hub, table, desk]) {
      expect([setUp(laptop), laptop.evening.id, laptop.line]).toEqual([
        before,
        hub.evening.id,
        'Everything is in.',
      ]);
      expect([laptop.guest('Ada'), poundsAt(laptop)]).toMatchObject([
        { finalChips: 1000, presence: 'expected' },
        20,
      ]);
      expect(laptop.app.writer.store.pastEvenings()).toEqual([]);
    }
    expect([
      hub.evening.id === id,
      await hub.ask('has-been-played'),
      desk.evening.live.name,
    ]).toEqual([false, false, 'Cashier 3']);
    expect(
      (await hub.refusal('merge-table', { bytes: new Uint8Array(bytes) }, '2468')).message,
    ).toMatch('of another evening');
    expect((await hub.ask('check-books')).differences).toEqual([]);
  });

  test('what a laptop took while it had not heard of the clearing is offered, and the trial is not', async () => {
    const [room, hub, table] = await roomWith('table');
    await trial(hub, table);
    room.cutOff(table);
    await hub.does('clear-trial');
    await table.does('donate', gift(25, { guest: table.guest('Di').id }));
    await room.heal();
    await room.pass();
    await decide(hub, 'Blackjack 2 has brought £25 in 1 donation', 'Take them');
    expect([poundsAt(hub), hub.guest('Ada').finalChips]).toEqual([25, 1000]);
  });

  test('on a single laptop starts no network', async () => {
    const hub = await newRoom().laptop(sixGuests);
    await wholeHand(hub, 'Ada', 500, 'win');
    await hub.does('clear-trial');
    await hub.die();
    await hub.launch();
    expect([
      hub.guest('Ada').finalChips,
      hub.view.link,
      hub.evening.order.stage,
      hub.evening.fundraising.title,
    ]).toEqual([1000, null, 'ready', 'Hospice']);
  });
});
