// A question about the odds, written as one line of JSON, for `cli odds`.
import { z } from 'zod';
import { counted } from '../contract/figures.ts';
import { valueOf, type Card } from '../games/blackjack/card.ts';
import { isBust } from '../games/blackjack/hand.ts';
import type { Move } from '../games/blackjack/moves.ts';
import { analyserFor, bestOf, type Values } from '../games/blackjack/odds/analyser.ts';
import { Remainder } from '../games/blackjack/odds/remainder.ts';
import { answerEachLine, answerLine, malformedLine, RULE_FIELDS, rulesIn } from './json-line.ts';

type Odds = { houseEdge: number } | { best: Move; value: Values };

const questionSchema = z.object(
  {
    ...RULE_FIELDS,
    hand: z.string({ error: '"hand" must be text, such as "T 6".' }).optional(),
    up: z.string({ error: '"up" must be text, such as "T".' }).optional(),
  },
  { error: 'A question must be a JSON object.' },
);

/** A suit may be given, and makes no difference. */
const cardsIn = (text: string): Card[] =>
  (text.match(/\S+/g) ?? []).map((card) => {
    if (!/^[A2-9TJQK][SHDC]?$/.test(card))
      throw malformedLine(`There is no card called "${card}".`);
    return `${card[0]}X` as Card;
  });

const roundTo = (figure: number, places: number): number => Number(figure.toFixed(places));

function answerQuestion(question: z.output<typeof questionSchema>): Odds {
  const analyser = analyserFor(rulesIn(question));
  if (question.hand === undefined && question.up === undefined)
    return { houseEdge: roundTo(analyser.houseEdge(), 4) };

  const [hand, [up, ...more]] = [cardsIn(question.hand ?? ''), cardsIn(question.up ?? '')];
  if (!up || more.length > 0) throw malformedLine('"up" must be the dealer’s one card.');
  if (hand.length < 2) throw malformedLine('"hand" must be two cards or more.');
  if (isBust(hand)) throw malformedLine('That hand is bust, so has no move.');
  const { decks } = analyser.rules;
  if (!Remainder.holds(decks, [...hand, up]))
    throw malformedLine(`Those cards cannot all come from ${counted(decks, 'deck')}.`);

  const values = analyser.values(hand, valueOf(up));
  const value = Object.fromEntries(
    Object.entries(values).map(([move, gain]) => [move, roundTo(gain, 6)]),
  );
  return { best: bestOf(values), value };
}

export const oddsLine = (line: string): Odds | { error: string } =>
  answerLine(line, questionSchema, answerQuestion);

export const run = (args: string[]): Promise<void> => answerEachLine(args, oddsLine);
