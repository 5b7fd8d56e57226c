// A round written out as one line of JSON, for `cli replay`.
import { z } from 'zod';
import { parse } from '../contract/fields.ts';
import { counted } from '../contract/figures.ts';
import { Croupier } from '../games/blackjack/croupier.ts';
import { boxesToInsure, isOver, openRound, type Input } from '../games/blackjack/round.ts';
import { settle } from '../games/blackjack/settlement.ts';
import { answerEachLine, answerLine, malformedLine, RULE_FIELDS, rulesIn } from './json-line.ts';
import { playRoomScript, roomScriptSchema } from './replay-room.ts';
import { playSpinScript, spinScriptSchema } from './replay-spin.ts';
import {
  betField,
  cardsField,
  cardsIn,
  insuranceField,
  movesField,
  parseMove,
  refusingFouls,
  type ReplayAnswer,
} from './script-fields.ts';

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
    bets: byBox('bets', betField).refine((bets) => bets.length > 0, {
      error: 'At least one box needs a bet.',
    }),
    cards: cardsField,
    insurance: byBox('insurance', insuranceField).default([]),
    moves: movesField,
  },
  { error: 'A round must be a JSON object.' },
);

function play(script: z.output<typeof scriptSchema>): ReplayAnswer {
  const rules = rulesIn(script);
  const cards = cardsIn(script.cards);
  const bets = script.bets.map(([box, amount]) => ({ box, guest: String(box), amount }));

  let cardsUsed = 0;
  const croupier = new Croupier(openRound(rules, bets), null, () => cards[cardsUsed++]);
  function dealOn(): void {
    if (croupier.dealOn() === 'out-of-cards') throw malformedLine('The round needs more cards.');
  }
  const feed = (what: string, input: Input): void =>
    refusingFouls(what, () => croupier.feed(input));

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

export const replayLine = (line: string): ReplayAnswer =>
  answerLine(line, z.looseObject({}, { error: 'A round must be a JSON object.' }), (round) =>
    'wheel' in round
      ? playSpinScript(parse(spinScriptSchema, round))
      : 'players' in round
        ? playRoomScript(parse(roomScriptSchema, round))
        : play(parse(scriptSchema, round)),
  );

export const run = (args: string[]): Promise<void> => answerEachLine(args, replayLine);
