// What a scripted round of the seven boxes and a scripted room round have in common.
import { z } from 'zod';
import { wholeNumber } from '../contract/fields.ts';
import { foulObjection } from '../features/table/fouls.ts';
import { isCard, type Card } from '../games/blackjack/card.ts';
import { IllegalPlay, type MoveInput } from '../games/blackjack/round.ts';
import { malformedLine } from './json-line.ts';

export type ReplayAnswer =
  { net: Record<string, number>; cardsUsed: number } | { net: number[] } | { error: string };

/** Four doubled hands and insurance on this bet still come to a number that is counted exactly. */
const LARGEST_BET = 1e15;

export const betField = wholeNumber('A bet', 1, LARGEST_BET);
export const cardsField = z.string({ error: '"cards" must be text, such as "8S TH AD".' });
export const insuranceField = z.union([z.number(), z.literal('even-money')], {
  error: 'Insurance must be an amount or "even-money".',
});
export const movesField = z
  .array(z.string({ error: 'Each move must be text, such as "hit".' }), {
    error: '"moves" must be a list.',
  })
  .default([]);

export const cardsIn = (text: string): Card[] =>
  (text.match(/\S+/g) ?? []).map((card) => {
    if (!isCard(card)) throw malformedLine(`There is no card called "${card}".`);
    return card;
  });

/** Turns the engine's refusal into the line's. `what` says which part of the line it was. */
export function refusingFouls<Value>(what: string, play: () => Value): Value {
  try {
    return play();
  } catch (error) {
    if (error instanceof IllegalPlay)
      throw malformedLine(`${what}: ${foulObjection(error.foul).message}`);
    throw error;
  }
}

export function parseMove(words: string, openingBet: number): MoveInput {
  if (words === 'hit' || words === 'stand' || words === 'split' || words === 'surrender') {
    return { kind: words };
  }
  const double = /^double(?: (\d+))?$/.exec(words);
  if (!double) throw malformedLine(`There is no move called "${words}".`);
  return { kind: 'double', extra: double[1] ? Number(double[1]) : openingBet };
}
