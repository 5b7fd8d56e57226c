// A round written out as one line of JSON, for `cli replay`.
import { z } from 'zod';
import { wholeNumber } from '../contract/fields.ts';
import { counted } from '../contract/figures.ts';
import { foulObjection } from '../features/table/fouls.ts';
import { isCard } from '../games/blackjack/card.ts';
import { Croupier } from '../games/blackjack/croupier.ts';
import {
  boxesToInsure,
  IllegalPlay,
  isOver,
  openRound,
  type Input,
  type MoveInput,
} from '../games/blackjack/round.ts';
import { settle } from '../games/blackjack/settlement.ts';
import { answerEachLine, answerLine, malformedLine, RULE_FIELDS, rulesIn } from './json-line.ts';

export type ReplayAnswer = { net: Record<string, number>; cardsUsed: number } | { error: string };

/** Four doubled hands and insurance on this bet still come to a number that is counted exactly. */
const LARGEST_BET = 1e15;

/** The schema gives [box, value] pairs, in the order of the boxes. */
const byBox = <Value>(field: string, value: z.ZodType<Value>): z.ZodType<[number, Value][]> =>
  z
    .custom<object>((raw) => typeof raw === 'object' && raw !== null && !Array.isArray(raw), {
      error: `"${field}" must map boxes to amounts, such as {"1": 10}.`,
    })
    .transform((boxes) => Object.entries(boxes) as unknown)
    .pipe(
      z.array(
        z.tuple([
          z
            .string()
            .regex(/^[1-7]$/, { error: `The boxes in "${field}" are numbered 1 to 7.` })
            .transform(Number),
          value,
        ]),
      ),
    );

const scriptSchema = z.object(
  {
    ...RULE_FIELDS,
    bets: byBox('bets', wholeNumber('A bet', 1, LARGEST_BET)).refine((bets) => bets.length > 0, {
      error: 'At least one box needs a bet.',
    }),
    cards: z.string({ error: '"cards" must be text, such as "8S TH AD".' }),
    insurance: byBox(
      'insurance',
      z.union([z.number(), z.literal('even-money')], {
        error: 'Insurance must be an amount or "even-money".',
      }),
    ).default([]),
    moves: z
      .array(z.string({ error: 'Each move must be text, such as "hit".' }), {
        error: '"moves" must be a list.',
      })
      .default([]),
  },
  { error: 'A round must be a JSON object.' },
);

function parseMove(words: string, openingBet: number): MoveInput {
  if (words === 'hit' || words === 'stand' || words === 'split' || words === 'surrender') {
    return { kind: words };
  }
  const double = /^double(?: (\d+))?$/.exec(words);
  if (!double) throw malformedLine(`There is no move called "${words}".`);
  return { kind: 'double', extra: double[1] ? Number(double[1]) : openingBet };
}

function play(script: z.output<typeof scriptSchema>): ReplayAnswer {
  const rules = rulesIn(script);
  const cards = (script.cards.match(/\S+/g) ?? []).map((card) => {
    if (!isCard(card)) throw malformedLine(`There is no card called "${card}".`);
    return card;
  });
  const bets = script.bets.map(([box, amount]) => ({ box, guest: String(box), amount }));

  let cardsUsed = 0;
  const croupier = new Croupier(openRound(rules, bets), null, () => cards[cardsUsed++]);
  function dealOn(): void {
    if (croupier.dealOn() === 'out-of-cards') throw malformedLine('The round needs more cards.');
  }
  function feed(what: string, input: Input): void {
    try {
      croupier.feed(input);
    } catch (error) {
      if (error instanceof IllegalPlay)
        throw malformedLine(`${what}: ${foulObjection(error.foul).message}`);
      throw error;
    }
  }

  dealOn();
  for (const [box, answer] of script.insurance) {
    feed(`Box ${box}`, { kind: 'insurance', box, answer });
  }
  for (const { number } of boxesToInsure(croupier.round)) {
    croupier.feed({ kind: 'insurance', box: number, answer: 'decline' });
  }
  dealOn();
  for (const [place, words] of script.moves.entries()) {
    const { awaits } = croupier.round;
    if (awaits.kind !== 'move') {
      throw malformedLine(
        `The round ended with ${counted(script.moves.length - place, 'move')} left over.`,
      );
    }
    feed(`Move ${place + 1}, ${words}`, parseMove(words, awaits.box.openingBet));
    dealOn();
  }
  if (!isOver(croupier.round)) throw malformedLine('The round needs more moves.');

  const net: Record<string, number> = {};
  for (const result of settle(croupier.round))
    net[result.box] = (net[result.box] ?? 0) + result.net;
  return { net, cardsUsed };
}

export const replayLine = (line: string): ReplayAnswer => answerLine(line, scriptSchema, play);

export const run = (args: string[]): Promise<void> => answerEachLine(args, replayLine);
