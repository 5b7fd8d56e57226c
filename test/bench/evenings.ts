// The two evenings that the app is measured on, each played once and copied for every launch.
import { Casino } from '../support/casino.ts';
import { party } from '../support/party.ts';

export const SIZES = { usual: { guests: 120, rounds: 150 }, large: { guests: 1200, rounds: 1500 } };

export function casinoAfter(size) {
  const casino = party(new Casino(), SIZES[size]);
  // So that nobody runs out while the presses are timed.
  for (const { guest } of casino.felt.boxes)
    casino.send('top-up', { guest: guest.id, amount: 3000 });
  return casino;
}

const played = {};

export const eveningOf = (size) => (played[size] ??= casinoAfter(size).database.serialize());
