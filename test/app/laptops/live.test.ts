import { describe, expect, test, vi } from 'vitest';
import { hubWith, joined, laptop, level, until } from '../../support/live-apps.ts';
import { blackPng } from '../../support/pictures.ts';

/** Ada is at box 1, and wins the first hand if she stands. */
const party = (casino) =>
  casino
    .open({ guests: ['Ada'], cards: 'TS 9H TD 9C', turnHands: 2 })
    .send('import-guests', { guests: ['Ben', 'Cy', 'Di'].map((name) => ({ name, team: null })) });

const ids = (host, ...names) => names.map((name) => host.guest(name).id);
const seated = (host) => host.evening.felt.boxes.flatMap(({ guest }) => guest?.name ?? []);
const warnings = async (host) =>
  (await host.ask('warnings', { about: 'totals' })).map(({ words }) => words);

test('a check-in, a top-up, a round, the look and a logo show on every laptop', async () => {
  const hub = await hubWith(party);
  const [desk, screen] = [await joined(hub, 'desk'), await joined(hub, 'screen')];
  await desk.does('check-in', { guests: ids(desk, 'Ben') });
  await desk.does('top-up', { guest: desk.guest('Ben').id, amount: 300 });
  await hub.does('add-logo', { of: 'event', png: blackPng(4, 2), backing: 'dark' });
  await desk.does('change-show', { show: { felt: 'plum' } });
  await hub.does('set-bet', { box: 1, amount: 100 });
  await hub.does('deal');
  await hub.does('stand');
  await level(hub, desk, screen);

  const { boards, cloth, brand } = screen.app.projectorView();
  expect(boards[0].leaders.map(({ name, score }) => `${name} ${score}`)).toEqual([
    'Ben 1300',
    'Ada 1100',
  ]);
  expect([cloth, hub.evening.show.felt]).toEqual(['plum', 'plum']);
  expect([...screen.app.writer.store.logo(brand.logo.id)]).toEqual([...blackPng(4, 2)]);
  expect([desk.evening.live, desk.evening.tableNumber]).toEqual([
    { name: 'Cashier 2', job: 'desk', hub: 'Blackjack 1' },
    2,
  ]);
  expect(await hub.ask('check-books')).toMatchObject({ differences: [] });
});

test('nothing of the shoe or of a hole card leaves its laptop', async () => {
  const hub = await hubWith((casino) =>
    casino
      .open({ guests: ['Ada'], preset: 'classic', cards: 'TS 9H TD 7C' })
      .bet(100)
      .play('deal'),
  );
  const table = await joined(hub);
  const { table: own } = table.app.writer.evening;
  const sent = [...table.app.laptops.link.log.pages()].flatMap(({ updates }) => updates);
  expect(hub.app.writer.evening.table.round.holeCard).toBe('7C');
  expect(sent.join()).toContain('Ada');
  expect(sent.join()).not.toMatch(/"[A2-9TJQK][SHDC]"/);
  expect(own.id).not.toBe(hub.id);
});

describe('a guest’s chips', () => {
  test('go with them to another table between rounds, and not while they have a bet down', async () => {
    const hub = await hubWith(party);
    const table = await joined(hub);
    await hub.does('set-bet', { box: 1, amount: 100 });
    await hub.does('deal');
    expect((await table.seat(3, 'Ada')).refusal.message).toBe(
      'Ada has a bet down at Blackjack 1, box 1, and can move after that round.',
    );
    expect((await table.ask('guests', { text: 'ada', limit: 1 })).guests[0].elsewhere).toBe(
      'Blackjack 1, box 1',
    );
    await hub.does('stand');
    expect(await table.seat(3, 'Ada')).toMatchObject({ ok: true });
    expect([seated(hub), table.evening.felt.boxes[2].guest.chips]).toEqual([[], 1100]);
    await level(hub, table);
    expect((await hub.refusal('undo')).message).toBe('Ada is now at Blackjack 2, box 3.');
  });

  test('are taken out at the desk by way of the table that holds them, and only once', async () => {
    const hub = await hubWith(party);
    const desk = await joined(hub, 'desk');
    const [guest] = ids(desk, 'Ada');
    await hub.does('set-bet', { box: 1, amount: 500 });
    expect((await desk.refusal('chips-out', { guest, amount: 600 })).message).toMatch(
      'only 500 chips in hand',
    );
    await desk.does('chips-out', { guest, amount: 400 });
    expect([desk.guest('Ada').finalChips, seated(hub)]).toEqual([600, ['Ada']]);
    await desk.does('cash-out', { guest, amount: 0 });
    expect(seated(hub)).toEqual([]);
  });

  test('can be lost up to the cap at a table that is cut off, and an overdraft is shown', async () => {
    const hub = await hubWith(party);
    const table = await joined(hub);
    await hub.does('set-cap', { chips: 200 });
    await table.does('change-settings', { settings: { realCards: true } });
    await level(hub, table);
    await hub.die();
    await until(() => table.view.link).toBe('cut-off');
    expect((await table.seat(1, 'Ben')).refusal).toEqual({
      code: 'out-of-reach',
      message:
        'Ben’s chips are with Blackjack 1, which is not answering. They may lose up to 200 chips here meanwhile.',
    });
    expect(await table.seat(1, 'Ben', true)).toMatchObject({ ok: true });
    expect((await table.refusal('set-bet', { box: 1, amount: 225 })).message).toMatch(
      'only 200 more chips',
    );
    await table.does('set-bet', { box: 1, amount: 200 });
    await table.does('deal');
    for (const card of ['TX', '9X', '7X']) await table.does('card', { card });
    await table.does('stand');
    await table.does('card', { card: 'TX' });
    await table.die();

    await hub.launch();
    await hub.does('chips-out', { guest: hub.guest('Ben').id, amount: 900 });
    await level(hub, await table.launch());
    expect([hub.guest('Ben').finalChips, (await hub.ask('laptops')).overdrawn]).toEqual([-100, 1]);
  });
});

test('one waiting list fills both tables, and two dealers who press at once get a guest each', async () => {
  const hub = await hubWith(party);
  const [table, desk] = [await joined(hub), await joined(hub, 'desk')];
  for (const guest of ids(desk, 'Ben', 'Cy', 'Di')) await desk.does('join-queue', { guest });
  await level(hub, table, desk);
  await Promise.all([table.does('change-over', { box: 5 }), hub.does('change-over', { box: 5 })]);
  await level(hub, table, desk);
  expect([seated(hub), seated(table)]).toEqual([['Ada', 'Ben'], ['Cy']]);
  expect(desk.app.writer.evening.queue.map(({ guest }) => guest)).toEqual(ids(desk, 'Di'));
});

test('the countdown, the last hands and the prizes come from the hub, whatever the clocks say', async () => {
  const hub = await hubWith(party);
  const table = await joined(hub);
  table.clock += 5 * 3_600_000;
  await hub.does('start-countdown', { minutes: 10 });
  await until(() => table.app.projectorView().closing.endsAt - table.clock).toBe(600_000);
  await hub.does('call-last-hands');
  await until(() => table.app.projectorView().closing).toEqual({ endsAt: null, handsLeft: 3 });

  await table.does('check-in', { guests: ids(table, 'Ben') });
  for (const [type, fields] of [
    ['open-podium', { of: 'guests' }],
    ['start-countdown', { minutes: 1 }],
  ])
    expect((await table.refusal(type, fields)).message).toMatch(
      'on the hub, which is Blackjack 1.',
    );
  await level(hub, table);
  await hub.does('open-podium', { of: 'guests' });
  await hub.does('reveal-place', { of: 'guests', place: 1 });
  await level(hub, table);
  await until(() => table.app.projectorView()).toMatchObject({
    scene: 'podium',
    fresh: true,
    steps: hub.app.projectorView().steps,
  });
  expect(table.evening.order.stage).toBe('prizes');
});

test('a change of language reaches every laptop’s projector', async () => {
  const hub = await hubWith(party);
  const others = [await joined(hub, 'desk'), await joined(hub, 'screen')];
  await hub.does('change-settings', { settings: { language: 'de' } });
  await level(hub, ...others);
  expect([hub, ...others].map(({ app }) => app.projectorView().language)).toEqual([
    'de',
    'de',
    'de',
  ]);
});

test('each job sends only what it may, and the hub’s PIN is asked for on every laptop', async () => {
  const hub = await hubWith(party);
  const [desk, screen] = [await joined(hub, 'desk'), await joined(hub, 'screen')];
  const [guest] = ids(desk, 'Ben');
  expect((await desk.refusal('seat', { box: 1, guest })).code).toBe('not-allowed');
  expect((await screen.refusal('top-up', { guest, amount: 5 })).code).toBe('not-allowed');
  await hub.does('set-pin', { newPin: '2468' });
  await level(hub, desk);
  const adjustment = { guest, way: 'give', amount: 5, reason: 'A kindness' };
  expect((await desk.refusal('adjust', adjustment)).code).toBe('pin-needed');
  await desk.does('adjust', adjustment, '2468');

  await desk.does('more-laptops', { on: false }, '2468');
  await until(async () => (await hub.ask('laptops')).laptops.length).toBe(2);
  expect(hub.guest('Ben').finalChips).toBe(1005);
});

test('a desk takes over from a dead hub, which comes back as a table and finishes its round', async () => {
  const hub = await hubWith(party);
  const [desk, table] = [await joined(hub, 'desk'), await joined(hub)];
  await hub.does('set-bet', { box: 1, amount: 100 });
  await hub.does('deal');
  await level(hub, desk, table);
  await until(() => warnings(hub)).toEqual(['A round is still in play']);
  await hub.die();
  await desk.does('take-over');
  await level(desk, table);
  expect(await table.seat(1, 'Ben')).toMatchObject({ ok: true });
  await until(() => warnings(desk)).toEqual(['Blackjack 1 has not been heard from']);

  await hub.launch();
  await hub.does('stand');
  await level(hub, desk, table);
  expect([hub.evening.live.hub, hub.evening.isMain, desk.evening.isMain]).toEqual([
    'Cashier 2',
    false,
    true,
  ]);
  expect(table.guest('Ada').finalChips).toBe(1100);
  await until(() => warnings(desk)).toEqual([]);
});

test('a restored table learns that its round was finished, and pays it no second time', async () => {
  const hub = await hubWith(party);
  const table = await joined(hub);
  await hub.does('set-bet', { box: 1, amount: 100 });
  await hub.does('deal');
  await hub.does('back-up-now');
  await hub.does('stand');
  await level(hub, table);
  await hub.does('restore', {
    backup: (await hub.backups()).find(({ reason }) => reason === 'request').name,
  });
  await until(() => hub.evening.felt.phase).toBe('betting');
  await level(hub, table);
  expect([hub, table].map((each) => each.guest('Ada').finalChips)).toEqual([1100, 1100]);
  expect(await hub.ask('check-books')).toMatchObject({ differences: [] });
});

test('a laptop that is far behind waits for the disk only when it has caught up', async () => {
  const hub = await hubWith(party);
  const table = await joined(hub);
  await table.die();
  for (let made = 0; made < 250; made++)
    await hub.does('top-up', { guest: hub.guest('Ben').id, amount: 1 });
  // Otherwise they might be sent, and so arrive, a few at a time.
  await level(hub);
  const { store } = (await table.launch()).app.writer;
  const { commit, provisionally } = store;
  const batches = { waited: 0, provisional: 0 };
  let how = 'waited';
  vi.spyOn(store, 'provisionally').mockImplementation((work) => {
    how = 'provisional';
    provisionally(work);
    how = 'waited';
  });
  vi.spyOn(store, 'commit').mockImplementation((change) => {
    if (change.rows.records.length > 0) batches[how]++;
    commit(change);
  });
  await level(hub, table);
  expect(Math.min(batches.waited, batches.provisional)).toBeGreaterThan(0);
  expect(table.guest('Ben')).toEqual(hub.guest('Ben'));
});

test('a removed laptop is told so, closes with its copy, and can join again as it was', async () => {
  const hub = await hubWith(party);
  const table = await joined(hub);
  await hub.does('remove-laptop', { laptop: table.id });
  await until(() => table.evening).toBe(null);
  expect(table.app.writer.closed.guests.size).toBe(4);
  await joined(hub, 'desk', table);
  expect(table.evening.live.name).toBe('Cashier 2');
});

test('closing on the hub closes every laptop, after which no other can join', async () => {
  const hub = await hubWith(party);
  const table = await joined(hub);
  const [{ id: evening }, code] = [hub.evening, await hub.code()];
  await hub.does('close-session');
  await until(() => table.evening).toBe(null);
  await until(() => hub.ask('missing-laptops', { evening })).toEqual([]);
  const late = await (
    await laptop()
  ).refusal('join-evening', { address: hub.address, code, job: 'table' });
  expect(late.code).toBe('wrong-moment');
  await hub.does('reopen-session', { evening });
  await until(() => table.evening?.id).toBe(evening);
});

test('names are erased on a laptop that answers, over the real network', async () => {
  const hub = await hubWith(party);
  const desk = await joined(hub, 'desk');
  const { id: evening } = hub.evening;
  await hub.does('close-session');
  await until(() => hub.ask('missing-laptops', { evening })).toEqual([]);
  await hub.does('erase-names', { evening });
  await until(() => desk.app.databaseFile.erasures.of('names')).toEqual([evening]);
  await until(() => hub.view.erasuresOwed).toEqual([]);
  await desk.app.exclusively(() => {});
  expect(desk.totals(evening).map(({ name }) => name)).not.toContain('Ada');
});
