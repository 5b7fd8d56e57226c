// Where the evening is in its running order. The host moves it on, and so does whatever is done.
import {
  EXTRA_STAGES,
  STAGES,
  type ExtraStage,
  type Stage,
} from '../../contract/running-order/stages.ts';
import type { Show } from '../../contract/show/show.ts';
import type { Change, Decider } from '../change.ts';
import { isApart, type Evening } from '../evening.ts';
import { requireMain } from '../objections.ts';
import { callLastHands, closingOf } from '../prizes/closing.ts';
import { NO_CLOSING } from '../prizes/prizes.ts';
import { requireBetweenRounds, requireNoFinal } from '../table/table.ts';
import type { EveningRecord } from '../transfer/records/record.ts';
import type { Order } from './order.ts';

const AT_A_FURTHER_TABLE: readonly Stage[] = ['play', 'last-hands', 'goodnight'];

export function stageOf(evening: Evening): Stage {
  const { table } = evening;
  if (table.final) return 'final';
  return evening.order.stage ?? (table.roundsDealt > 0 || isApart(evening) ? 'play' : 'ready');
}

export function stagesOf(evening: Evening): readonly Stage[] {
  if (isApart(evening)) return AT_A_FURTHER_TABLE;
  const { order, prizes } = evening;
  const unused: Stage[] = EXTRA_STAGES.filter((it) => !order.extras.includes(it));
  // The room leaves once it has a champion, so a final has the raffle before it. Otherwise that is one of the prizes.
  if (unused.includes('final') || !prizes.plan.raffle || prizes.rafflePrizes.length === 0)
    unused.push('raffle');
  return STAGES.filter((stage) => stage === stageOf(evening) || !unused.includes(stage));
}

function sceneFor(stage: Stage, evening: Evening): Show['scene'] {
  if (stage === 'final')
    return evening.table.final ? 'table' : evening.prizes.final ? 'champion' : 'finalists';
  const scenes = {
    ready: 'welcome',
    doors: 'welcome',
    play: 'table',
    'last-hands': 'table',
    count: 'counting',
    raffle: 'raffle',
    prizes: 'prize-giving',
    goodnight: 'thanks',
  } as const;
  return scenes[stage];
}

export const goToStage: Decider<'go-to-stage'> = (evening, { stage }, context) => {
  const { order, show, prizes, table } = evening;
  if (!AT_A_FURTHER_TABLE.includes(stage)) requireMain(evening, 'That is done');
  if (stage !== 'final') requireNoFinal(table);
  if (STAGES.indexOf(stage) > STAGES.indexOf('last-hands') && !table.final)
    requireBetweenRounds(table, 'close the table');
  const { endsAt, handsLeft } = closingOf(evening);
  const isCalled = (endsAt ?? 0) > context.world.now() || Boolean(handsLeft);
  return {
    order: {
      ...order,
      stage,
      skipped: stage === 'prizes' || stage === 'raffle' ? [] : order.skipped,
    },
    show: { ...show, scene: sceneFor(stage, evening) },
    ...(stage !== 'last-hands'
      ? { prizes: { ...prizes, ...NO_CLOSING } }
      : !isCalled && callLastHands(evening, {}, context)),
  };
};

export const useStage: Decider<'use-stage'> = ({ order }, { stage, used }) => {
  const others = order.extras.filter((each) => each !== stage);
  return { order: { ...order, extras: used ? [...others, stage] : others } };
};

const SHOWS_EXTRA: Record<string, ExtraStage> = {
  'import-guests': 'doors',
  'check-in': 'doors',
  'check-in-walk-in': 'doors',
  'chips-out': 'count',
  'chips-in': 'count',
  'merge-table': 'count',
  'save-file': 'count',
  'start-final': 'final',
};

const LEADS_TO: Record<string, Stage> = {
  'start-countdown': 'last-hands',
  'call-last-hands': 'last-hands',
  'start-final': 'final',
  'end-final': 'final',
  'open-podium': 'prizes',
};

function stageAfter(type: string, after: Evening): Stage | undefined {
  if (type === 'deal' && !after.table.final) {
    const { endsAt, handsLeft } = closingOf(after);
    return endsAt === null && handsLeft === null ? 'play' : 'last-hands';
  }
  if (type === 'play-on' && stageOf(after) === 'last-hands') return 'play';
  return LEADS_TO[type];
}

/** The same order if it is at this stage already, and has the extra stages that these commands belong to. */
function orderWith(order: Order, stage: Order['stage'], types: readonly string[]): Order {
  const shown = types.map((type) => SHOWS_EXTRA[type]);
  const more = EXTRA_STAGES.filter((it) => shown.includes(it) && !order.extras.includes(it));
  return stage === order.stage && more.length === 0
    ? order
    : { ...order, stage, extras: [...order.extras, ...more] };
}

/** A host who never touches the running order still finds it where the evening is. */
export function withStage(evening: Evening, type: string, change: Change): Change {
  const { order = evening.order, prizes = evening.prizes } = change;
  const after = { ...evening, order, prizes, table: change.table ?? evening.table };
  const now = orderWith(order, stageAfter(type, after) ?? order.stage, [type]);
  return now === order ? change : { ...change, order: now };
}

/** What is done at other live laptops moves it on as well. */
export function orderAfterRecords(evening: Evening, records: readonly EveningRecord[]): Order {
  const { order } = evening;
  const hasBegun =
    ['ready', 'doors'].includes(stageOf(evening)) && records.some(({ kind }) => kind === 'round');
  return orderWith(
    order,
    hasBegun ? 'play' : order.stage,
    records.map(({ origin }) => origin.type),
  );
}
