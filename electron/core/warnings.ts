import type { Check, Cure } from '../contract/running-order/views.ts';

/** With nothing `missing`, the check is done. */
export const check = (done: string, missing: string | false, cure: Cure | null): Check => ({
  words: missing || done,
  done: !missing,
  cure,
});

/** A check that is mentioned only while it is wrong. */
export const warnIf = (isWrong: unknown, words: string, cure: Cure): Check[] =>
  isWrong ? [{ words, done: false, cure }] : [];
