// For tests of what happens where laptops are cut off, die, are restored or close.
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { amountRaised } from '../../electron/features/donations/donations.ts';
import { scratchFolder } from './folder.ts';
import { choiceOf } from './laptops.ts';
import { VirtualRoom } from './virtual-room.ts';

export const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Fay'];

export function newRoom() {
  const room = new VirtualRoom(scratchFolder());
  onTestFinished(async () => {
    const faults = room.laptops.flatMap(({ logged }) =>
      logged.filter((line) => line.startsWith('Could not')),
    );
    await room.close();
    expect(room.expectsFaults ? [] : faults).toEqual([]);
  });
  return room;
}

/** With real cards, so that a test can say how each hand goes. */
export const sixGuests = (casino) =>
  casino
    .open({ title: 'Gala', realCards: true })
    .send('import-guests', { guests: NAMES.map((name) => ({ name, team: null })) })
    .send('raise-money', { title: 'Hospice', currency: 'GBP', rankBy: 'chips' });

/** A hub, and a laptop for each of these jobs. */
export async function roomWith(...jobs) {
  const room = newRoom();
  const hub = await room.hub(sixGuests);
  const others = [];
  for (const job of jobs) others.push(await room.join(hub, job));
  return [room, hub, ...others];
}

export const idsOf = (laptop, ...names) => names.map((name) => laptop.guest(name).id);

export const gift = (pounds, more) => ({
  ...{ guest: null, amount: 100 * pounds, chips: 0, tickets: 0, currency: 'GBP', way: 'cash' },
  ...more,
});

export const poundsAt = ({ state }) => amountRaised(state.donations, state.donations.cause) / 100;

export async function keyIn(laptop, cards) {
  for (const card of cards.split(' ')) await laptop.does('card', { card: `${card}X` });
}

export async function dealTo(laptop, name, bet, outcome) {
  if (!laptop.evening.felt.boxes[0].guest)
    await laptop.does('seat', { box: 1, guest: laptop.guest(name).id });
  await laptop.does('set-bet', { box: 1, amount: bet });
  await laptop.does('deal');
  await keyIn(laptop, outcome === 'win' ? 'T 9 T' : 'T 9 7');
}

export async function finishHand(laptop) {
  await laptop.does('stand');
  await keyIn(laptop, 'T');
}

export async function wholeHand(...hand) {
  await dealTo(...hand);
  await finishHand(hand[0]);
}

export const warningsAt = async (laptop, about = 'rounds') =>
  (await laptop.ask('warnings', { about })).map(({ words }) => words);

export const decisionsAt = async (laptop) =>
  (await laptop.ask('decisions')).map(({ title }) => title);

export const decide = async (laptop, title, words) =>
  laptop.does('choose', choiceOf(await laptop.ask('decisions'), title, words));

/** Gives its name in the list, and its path. */
export async function backUp(laptop, pin) {
  await laptop.does('back-up-now', {}, pin);
  const [{ name }] = await laptop.backups();
  return { backup: name, path: join(laptop.folder, 'backups', name) };
}

export async function spareFrom(room, { path }) {
  const spare = Object.assign(await room.laptop(), { chosen: path });
  await spare.does('restore');
  await room.pass();
  return spare;
}

/** One laptop, with no others. */
export async function alone() {
  const room = newRoom();
  return [room, await room.laptop(sixGuests)];
}

/** The cash in each box that has any, in pounds, by its volunteer or else its number. */
export const cashBoxesAt = async (laptop) =>
  Object.fromEntries(
    (await laptop.ask('cashing-up'))
      .filter(({ cash }) => cash > 0)
      .map((box) => [box.volunteer ?? box.laptop, box.cash / 100]),
  );
