import { AWARD_NAMES, AWARDS, PLACE_NAMES, type Contest } from '../../contract/prizes/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Stage } from '../../contract/running-order/stages.ts';
import type { OrderView, PrizeStep, Step } from '../../contract/running-order/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { leftToWin } from '../../features/prizes/raffle.ts';
import { finalStanding } from '../../features/table/final-hands.ts';
import { stageOf, stagesOf } from './stages.ts';

const GOING_TO: Record<Stage, string> = {
  ready: 'Get ready',
  doors: 'Open the doors',
  play: 'Start play',
  'last-hands': 'Call the last hands',
  count: 'Count the chips',
  raffle: 'On to the raffle',
  final: 'On to the final',
  prizes: 'On to the prizes',
  goodnight: 'Say goodnight',
};

export interface Giving {
  readonly name: string;
  /** The step is `null` once the prize has been given. */
  readonly step: (PrizeStep & Pick<Step, 'words'>) | null;
}

function podiumGiving({ prizes }: Evening, of: Contest): Giving {
  const name = of === 'guests' ? 'The podium' : 'The team podium';
  const podium = prizes.podiums[of];
  if (!podium) {
    const words = `Open ${name.toLowerCase()}`;
    return { name, step: { kind: 'open-podium', of, prize: of, words } };
  }
  const { place } = podium.places.at(-1 - podium.revealed) ?? {};
  const words = `Reveal ${PLACE_NAMES[(place ?? 0) - 1]?.toLowerCase()} place`;
  return { name, step: place ? { kind: 'reveal-place', of, place, prize: of, words } : null };
}

export const raffleInOrder = ({ prizes }: Evening): Giving[] =>
  (prizes.plan.raffle ? prizes.rafflePrizes : []).map((prize) => {
    const { id, name, quantity = 1 } = prize;
    const left = leftToWin(prizes, prize);
    const which = quantity > 1 ? `, ${quantity - left + 1} of ${quantity}` : '';
    return {
      name: `The raffle: ${quantity > 1 ? `${quantity} × ` : ''}${name}`,
      step: left > 0 ? { kind: 'draw', prize: id, words: `Draw for ${name}${which}` } : null,
    };
  });

/** The raffle comes first, while its winners are still in the room. The guests' podium is last, unless a final has just decided it. */
export function prizesInOrder(evening: Evening): Giving[] {
  const { prizes } = evening;
  const { plan, podiums } = prizes;
  const awards = AWARDS.filter((_, at) => plan.awards[at]).map((award): Giving => {
    const name = AWARD_NAMES[award];
    const words = `Award ${name.toLowerCase()}`;
    const isGiven = prizes.awards.some(({ kind }) => kind === award);
    return { name, step: isGiven ? null : { kind: 'give-award', award, prize: award, words } };
  });
  const teams = plan.teams.some(Boolean) || podiums.teams ? [podiumGiving(evening, 'teams')] : [];
  const [guests, others] = [podiumGiving(evening, 'guests'), [...awards, ...teams]];
  return [...raffleInOrder(evening), ...(prizes.final ? [guests, ...others] : [...others, guests])];
}

export function prizeStep({ order }: Evening, givings: readonly Giving[]): Step | undefined {
  const steps = givings
    .flatMap(({ step }) => step ?? [])
    .filter(({ prize }) => !order.skipped.includes(prize));
  // A podium that has been opened is seen through first.
  return steps.find(({ kind }) => kind === 'reveal-place') ?? steps[0];
}

function finalStep(evening: Evening): Step | undefined {
  const { table } = evening;
  if (!table?.final)
    return evening.prizes.final ? undefined : { kind: 'start-final', words: 'Start the final' };
  if (finalStanding(table)?.over) return { kind: 'end-final', words: 'End the final' };
  if (evening.show.scene !== 'finalists') return { kind: 'deal-final', words: 'Deal the final' };
  const count = evening.order.introduced + 1;
  const seat = table.seats.at(-count);
  if (!seat) return { kind: 'to-the-table', words: 'On to the table' };
  const name = evening.guests.distinctName(evening.guests.get(seat.guest));
  return { kind: 'introduce', count, words: `Introduce ${name}` };
}

function stepWithin(stage: Stage, evening: Evening): Step | undefined {
  if (stage === 'raffle') return prizeStep(evening, raffleInOrder(evening));
  if (stage === 'prizes') return prizeStep(evening, prizesInOrder(evening));
  return stage === 'final' ? finalStep(evening) : undefined;
}

export function orderView(evening: Evening): OrderView {
  const [stage, stages] = [stageOf(evening), stagesOf(evening)];
  const within = stepWithin(stage, evening);
  const nextStage = stages[stages.indexOf(stage) + 1];
  const isLastSpins = nextStage === 'last-hands' && evening.table?.crowd.game === 'roulette';
  const onward: Step = nextStage
    ? {
        kind: 'stage',
        stage: nextStage,
        words: isLastSpins ? 'Call the last spins' : GOING_TO[nextStage],
      }
    : { kind: 'close', words: 'Close the evening' };
  return { stage, stages, next: within ?? onward };
}

/**
 * Finalists are introduced from the last box to the first. The command names the count, so that a
 * double tap passes nobody over.
 */
export const introduce: Decider<'introduce'> = ({ order, show, table }, { count }) => {
  if (!table?.final || count !== order.introduced + 1 || count > table.seats.length)
    throw new Refused('stale', 'That finalist is not the next.');
  return { order: { ...order, introduced: count }, show: { ...show, scene: 'finalists' } };
};

export const skipPrize: Decider<'skip-prize'> = (evening, { prize }) => {
  const { order } = evening;
  const waiting = prizesInOrder(evening).flatMap(({ step }) => step?.prize ?? []);
  if (!waiting.includes(prize))
    throw new Refused('stale', 'That prize is not waiting to be given.');
  const skipped = waiting.filter((each) => each === prize || order.skipped.includes(each));
  return { order: { ...order, skipped } };
};
