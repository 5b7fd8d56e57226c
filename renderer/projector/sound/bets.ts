import { loudspeaker } from './loudspeaker.ts';

const BETWEEN_BETS_MS = 300;

/** A whole room's bets would be a roar, so the function that this gives lets only one in each spell be heard. */
export function soundOfBets(): () => void {
  let heardAt = -Infinity;
  return () => {
    if (performance.now() - heardAt < BETWEEN_BETS_MS) return;
    heardAt = performance.now();
    loudspeaker.play('bet');
  };
}
