import type { Move } from '../../contract/table/controls.ts';
import type { BestPlay } from '../../evening/phone-views/own-play.ts';
import type { PhonesContext } from './context.ts';

/** Far more than one round's decisions. */
const MOST_KEPT = 500;

/** Gives a function that has the best play at once if it is known, and otherwise asks for it and calls back. */
export function rememberBestPlays({ oddsService }: PhonesContext, onAnswer: () => void): BestPlay {
  const known = new Map<string, Move | null>();
  return (rules, situation) => {
    const key = JSON.stringify([rules, situation]);
    if (known.has(key)) return known.get(key) ?? null;
    if (known.size >= MOST_KEPT) known.clear();
    known.set(key, null);
    oddsService.advice(rules, situation).then(
      (advice) => {
        known.set(key, advice?.hint ?? null);
        onAnswer();
      },
      () => undefined,
    );
    return null;
  };
}
