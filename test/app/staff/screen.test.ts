import { expect, test } from 'vitest';
import { DRAW_MS, SUSPENSE_MS } from '../../../electron/contract/prizes/views.ts';
import { SPIN_MS } from '../../../electron/contract/roulette/views.ts';
import { HOLD_MS } from '../../../electron/contract/table/beats.ts';
import { leaderScore } from '../../../renderer/ui/prize-words.ts';
import { newRoom } from '../../support/crossings.ts';
import { donate, raising } from '../../support/fundraiser.ts';
import { blackPng } from '../../support/pictures.ts';
import { hired } from '../../support/staff-room.ts';

/** Ada stands on 20, and the dealer draws three cards and busts. */
const adaToWin = (casino) =>
  casino
    .open({ title: 'Gala', guests: ['Ada', 'Ben'], cards: 'TS 2H TD 4C 6S KD' })
    .plan({ raffle: {} })
    .bet(100);

async function screenAt(scene = adaToWin) {
  const room = newRoom();
  const hub = await room.hub(scene);
  const screen = await hired(hub, 'screen', '');
  await room.pass();
  return { room, hub, screen };
}

const show = (hub, scene) => hub.does('change-show', { show: { scene } });
const chipsOf = ({ state }, name) =>
  state.guests.all().find((guest) => guest.name === name).balances.purse;
const allHeardBy = ({ heard }) => JSON.stringify(heard);
const scoreOn = ({ view }, name) =>
  view.picture.boards[0]?.leaders.filter((leader) => leader.name === name).map(leaderScore)[0];

test('a screen follows the hub’s scenes, and has the leaderboard in place of the table', async () => {
  const { room, hub, screen } = await screenAt();
  for (const [chosen, shown = chosen] of [
    ['break'],
    ['table', 'leaderboard'],
    ['blank'],
    ['how-to-play'],
    ['welcome'],
  ]) {
    await show(hub, chosen);
    await room.pass(1000);
    expect(screen.view.picture).toEqual({
      ...screen.view.picture,
      scene: shown,
      brand: { title: 'Gala', logo: null },
    });
  }
  await hub.does('close-session');
  await room.pass(1000);
  expect(screen.view.picture.scene).toBe('thanks');
});

test.each(['off', 'points'])('with phones %s, a result waits for the last card', async (mode) => {
  const { room, hub, screen } = await screenAt((casino) =>
    adaToWin(casino).send('change-phones', { phones: { mode } }),
  );
  await hub.does('deal');
  await room.pass();
  await hub.does('stand');
  expect(chipsOf(hub, 'Ada')).toBe(1100);
  await room.pass(1500);
  expect(allHeardBy(screen)).not.toContain('1,100');
  await room.pass();
  expect(scoreOn(screen, 'Ada')).toBe('1,100');
  expect(allHeardBy(screen)).not.toMatch(/"(TS|2H|felt|cards)"/);
});

test('at roulette a screen has the leaderboard, which does not move until the ball has stopped', async () => {
  const { room, hub, screen } = await screenAt((casino) =>
    casino
      .open({ guests: ['Ada', 'Ben'], roulette: true })
      .send('change-game', { game: 'roulette' })
      .send('place-chip', { box: 1, on: 'red', value: 100 }),
  );
  await hub.does('deal');
  await room.pass(SPIN_MS - 100);
  expect(screen.view.picture.scene).toBe('leaderboard');
  expect(allHeardBy(screen)).not.toMatch(/"(1,100|900|landing|pocket)"/);
  await room.pass();
  expect(scoreOn(screen, 'Ada')).toMatch(/^(1,100|900)$/);
});

test('a result waits for a projector that runs late', async () => {
  const { room, hub, screen } = await screenAt();
  await hub.does('deal');
  await room.pass();
  const serial = hub.app.projectorProgress.noteSent();
  await hub.does('stand');
  const { beats } = hub.app.projectorView().felt;
  await room.pass(beats.reduce((ms, { kind }) => ms + HOLD_MS[kind], 1500));
  expect(allHeardBy(screen)).not.toContain('1,100');
  hub.app.projectorProgress.noteShown(serial);
  await room.pass(600);
  expect(scoreOn(screen, 'Ada')).toBe('1,100');
});

test('another table’s result waits for that table’s projector', async () => {
  const { room, hub, screen } = await screenAt();
  await show(hub, 'leaderboard');
  const table = await room.join(hub);
  await table.does('seat-walk-in', { box: 1, name: 'Cy' });
  while (chipsOf(table, 'Cy') === 1000) {
    if (table.evening.felt.phase === 'results') await table.does('next-round');
    await table.does('set-bet', { box: 1, amount: 100 });
    await table.does('deal');
    while (table.evening.felt.phase !== 'results') {
      await room.pass();
      await table.does(table.evening.felt.phase === 'insurance' ? 'close-insurance' : 'stand');
    }
  }
  const chips = chipsOf(table, 'Cy');
  await room.pass(700);
  expect(chipsOf(hub, 'Cy')).toBe(chips);
  expect(scoreOn(screen, 'Cy') ?? '1,000').toBe('1,000');
  await room.pass();
  expect(scoreOn(screen, 'Cy')).toBe(chips.toLocaleString('en-GB'));
});

test('the raffle’s winner is not sent during the draw, even to a screen that joins then', async () => {
  const room = newRoom();
  const hub = await room.hub((casino) => adaToWin(casino).send('add-prize', { name: 'A hamper' }));
  await hired(hub, 'door');
  await room.pass();
  await hub.does('draw', { prize: (await hub.ask('prizes')).raffle[0].id });
  const screen = await hired(hub, 'screen', '');
  await room.pass(DRAW_MS - 200);
  expect(screen.view.picture).toMatchObject({ scene: 'raffle', draw: null });
  expect(allHeardBy(screen)).not.toMatch(/Ada|Ben/);
  await room.pass(1000);
  const { winner } = hub.app.projectorView().draw;
  expect(screen.view.picture).toMatchObject({ fresh: false, draw: { winner } });
});

test('a place on the podium comes after its drum roll, and no leaderboard gives it away', async () => {
  const { room, hub, screen } = await screenAt((casino) => adaToWin(casino).play('deal stand'));
  await hub.does('open-podium', { of: 'guests' });
  for (const { place } of (await hub.ask('prizes')).podiums.guests.steps.toReversed()) {
    await room.pass();
    screen.heard = [];
    await hub.does('reveal-place', { of: 'guests', place });
  }
  await show(hub, 'leaderboard');
  await room.pass(SUSPENSE_MS - 100);
  expect(screen.view.picture.scene).toBe('prize-giving');
  expect(allHeardBy(screen)).not.toContain('Ada');
  await room.pass(1000);
  expect(scoreOn(screen, 'Ada')).toBe('1,100');
  await show(hub, 'podium');
  await room.pass(1000);
  expect(screen.view.picture).toMatchObject({ scene: 'podium', fresh: false });
});

test('practice leaves a screen on the real evening', async () => {
  const { room, hub, screen } = await screenAt();
  const { picture } = screen.view;
  await hub.does('start-practice');
  await room.pass();
  expect(hub.app.projectorView().brand.title).toBe('Practice table');
  expect(screen.view.picture).toEqual(picture);
});

test('a screen is sent no private name, donor, hidden total or key', async () => {
  const { room, hub, screen } = await screenAt((casino) => {
    raising(adaToWin(casino).play('deal stand'), { runningTotal: false });
    casino.edit('Ada', { name: 'Ada Lovelace', projectorName: 'The Countess' });
    donate(casino, 'Ben', 73_100, { note: 'In memory' });
    return casino;
  });
  for (const scene of ['welcome', 'break', 'table']) {
    await show(hub, scene);
    await room.pass();
  }
  expect(scoreOn(screen, 'The Countess')).toBe('+100');
  expect(allHeardBy(screen)).not.toMatch(new RegExp(`Lovelace|73100|memory|${screen.key}`));
});

test('only a screen gets a logo, in parts, and only one of this evening’s', async () => {
  const png = blackPng(90, 60, 400_000);
  const { hub, screen } = await screenAt((casino) =>
    adaToWin(casino).send('add-logo', { of: 'event', png, backing: 'light' }),
  );
  const logo = screen.view.picture.brand.logo.id;
  const parts = [];
  while (!parts.at(-1)?.isLast)
    parts.push((await screen.say({ type: 'logo', logo, part: parts.length })).value);
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.map(({ base64 }) => base64).join('')).toBe(Buffer.from(png).toString('base64'));

  const door = await hired(hub, 'door');
  expect(door.view).not.toHaveProperty('picture');
  expect((await door.say({ type: 'logo', logo, part: 0 })).value).toBeNull();
  await hub.does('remove-logo', { logo });
  expect((await screen.say({ type: 'logo', logo, part: 0 })).value).toBeNull();
});

test('the laptop that takes over shows the screen its picture', async () => {
  const { room, hub, screen } = await screenAt((casino) => adaToWin(casino).play('deal stand'));
  const desk = await room.join(hub, 'desk');
  await hub.die();
  await room.pass(60_000);
  await desk.does('take-over');
  await show(desk, 'leaderboard');
  await room.pass();
  screen.view = null;
  await screen.arrive(desk);
  expect(scoreOn(screen, 'Ada')).toBe('1,100');
});

test('a screen whose key is ended is sent no more', async () => {
  const { room, hub, screen } = await screenAt();
  await hub.does('end-key', { device: screen.view.id });
  await room.pass(1000);
  await show(hub, 'break');
  await room.pass();
  expect(allHeardBy(screen)).not.toContain('"break"');
});
