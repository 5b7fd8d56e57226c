// A spin of roulette written out as one line of JSON, for `cli replay`.
import { z } from 'zod';
import { wholeNumber } from '../contract/fields.ts';
import { netOfBet } from '../games/roulette/payout.ts';
import { isOutside, placeCovering, type Place } from '../games/roulette/places.ts';
import { POCKETS, WHEELS, type Wheel } from '../games/roulette/wheel.ts';
import { malformedLine } from './json-line.ts';
import type { ReplayAnswer } from './script-fields.ts';

/** Thirty-five times this bet is still a number that is counted exactly. */
const LARGEST_BET = 1e14;

const betSchema = z.object(
  {
    on: z.string({ error: '"on" must be text, such as "17-20" or "red".' }),
    amount: wholeNumber('A bet', 1, LARGEST_BET),
  },
  { error: 'Each bet must be an object, such as {"on": "red", "amount": 10}.' },
);

export const spinScriptSchema = z.object({
  wheel: z.enum(WHEELS, { error: 'The wheel must be single-zero or double-zero.' }),
  halfBack: z.boolean({ error: '"halfBack" must be true or false.' }).default(false),
  number: z.string({ error: '"number" must be text, such as "17" or "00".' }),
  bets: z
    .array(betSchema, { error: 'A spin’s "bets" must be a list.' })
    .min(1, { error: 'A spin needs at least one bet.' }),
});

function placeNamed(wheel: Wheel, on: string): Place {
  const pockets = on.split('-');
  const areNumbers = pockets.every((pocket) => POCKETS[wheel].includes(pocket));
  const place = isOutside(on) ? on : areNumbers && placeCovering(wheel, pockets);
  if (!place) throw malformedLine(`A ${wheel} wheel has no bet called "${on}".`);
  return place;
}

export function playSpinScript(script: z.output<typeof spinScriptSchema>): ReplayAnswer {
  const { wheel, halfBack, number: pocket, bets } = script;
  if (!POCKETS[wheel].includes(pocket))
    throw malformedLine(`A ${wheel} wheel has no number "${pocket}".`);
  return {
    net: bets.map(({ on, amount }) =>
      netOfBet({ wheel, halfBack, pocket }, placeNamed(wheel, on), amount),
    ),
  };
}
