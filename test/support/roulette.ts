import { POCKETS } from '../../electron/games/roulette/wheel.ts';
import { Casino } from './casino.ts';

export const atRoulette = (guests = ['Ada', 'Ben'], settings = {}) =>
  new Casino()
    .open({ guests, roulette: true, ...settings })
    .send('change-game', { game: 'roulette' });

/** The dealer's chips for one box, as { red: 100, 17: 25 }. */
export function placeChips(casino, box, places) {
  for (const [on, value] of Object.entries(places)) casino.send('place-chip', { box, on, value });
  return casino;
}

/** Closes the bets, with the app's wheel loaded to draw this number. */
export function spinTo(casino, pocket) {
  casino.world.throws = [POCKETS[casino.evening.settings.wheel].indexOf(pocket)];
  return casino.send('deal');
}
