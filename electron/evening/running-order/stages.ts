// Where the evening is in its running order. The host moves it on, and so does whatever is done.
import {
  EXTRA_STAGES,
  STAGES,
  type ExtraStage,
  type Stage,
} from '../../contract/running-order/stages.ts';
import type { Show } from '../../contract/show/show.ts';
import { withParts, type Change } from '../../core/change.ts';
import { isApart, requireMain, type Evening } from '../../core/evening.ts';
import type { Amender, Decider, Handler } from '../../core/feature.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import { isRoundRecord } from '../../core/records/rounds.ts';
import { leadsAfter, requireHubToChange } from '../../features/prizes/guards.ts';
import { callLastHands, closingOf } from '../../features/prizes/last-hands.ts';
import { NO_CLOSING } from '../../features/prizes/prizes.ts';
import { requireBetweenRounds, requireNoFinal, roundsDealtAt } from '../../features/table/table.ts';
import type { RunningOrder } from './running-order.ts';

const AT_A_FURTHER_TABLE: readonly Stage[] = ['play', 'last-hands', 'goodnight'];

export function stageOf(evening: Evening): Stage {
  const { table } = evening;
  if (table?.final) return 'final';
  return evening.order.stage ?? (roundsDealtAt(table) > 0 || isApart(evening) ? 'play' : 'ready');
}

export function stagesOf(evening: Evening): readonly Stage[] {
  if (isApart(evening)) return AT_A_FURTHER_TABLE;
  const { order, prizes } = evening;
  const unused: Stage[] = EXTRA_STAGES.filter((extra) => !order.extras.includes(extra));
  // The room leaves once it has a champion, so the raffle comes before a final. With no final, the
  // raffle is drawn among the prizes.
  if (unused.includes('final') || !prizes.plan.raffle || prizes.rafflePrizes.length === 0)
    unused.push('raffle');
  return STAGES.filter((stage) => stage === stageOf(evening) || !unused.includes(stage));
}

const SCENE_AT: Record<Exclude<Stage, 'final'>, Show['scene']> = {
  ready: 'welcome',
  doors: 'welcome',
  play: 'table',
  'last-hands': 'table',
  count: 'counting',
  raffle: 'raffle',
  prizes: 'prize-giving',
  goodnight: 'thanks',
};

function sceneFor(stage: Stage, { table, prizes }: Evening): Show['scene'] {
  if (stage !== 'final') return SCENE_AT[stage];
  if (table?.final) return 'table';
  return prizes.final ? 'champion' : 'finalists';
}

export const goToStage: Decider<'go-to-stage'> = (evening, { stage }, context) => {
  const { order, show, prizes, table } = evening;
  if (!AT_A_FURTHER_TABLE.includes(stage)) requireMain(evening, 'That is done');
  if (stage !== 'final') requireNoFinal(table);
  if (STAGES.indexOf(stage) > STAGES.indexOf('last-hands') && !table?.final)
    requireBetweenRounds(table, 'close the table');
  const { endsAt, handsLeft } = closingOf(evening);
  const isCalled = (endsAt ?? 0) > context.world.now() || Boolean(handsLeft);
  const skipped = stage === 'prizes' || stage === 'raffle' ? [] : order.skipped;
  return {
    isShownAtTables: true,
    order: { ...order, stage, skipped },
    show: { ...show, scene: sceneFor(stage, evening) },
    ...(stage !== 'last-hands'
      ? { prizes: { ...prizes, ...NO_CLOSING } }
      : !isCalled && callLastHands(evening, {}, context)),
  };
};

export const useStage: Decider<'use-stage'> = ({ order }, { stage, used }) => {
  const others = order.extras.filter((extra) => extra !== stage);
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
  if (type === 'deal' && !after.table?.final) {
    const { endsAt, handsLeft } = closingOf(after);
    return endsAt === null && handsLeft === null ? 'play' : 'last-hands';
  }
  if (type === 'play-on' && stageOf(after) === 'last-hands') return 'play';
  return LEADS_TO[type];
}

/**
 * Gives the same object if the order is at this stage already, and has the extra stages that these
 * commands belong to.
 */
function orderWith(
  order: RunningOrder,
  stage: RunningOrder['stage'],
  types: readonly string[],
): RunningOrder {
  const shown = types.map((type) => SHOWS_EXTRA[type]);
  const more = EXTRA_STAGES.filter(
    (extra) => shown.includes(extra) && !order.extras.includes(extra),
  );
  return stage === order.stage && more.length === 0
    ? order
    : { ...order, stage, extras: [...order.extras, ...more] };
}

/** A host who never touches the running order still finds it where the evening is. */
export const withStage: Amender = (evening, change, command, context) => {
  const { type } = command;
  if (change.order) requireHubToChange(evening, change, command, context);
  if (!leadsAfter(evening, change)) return change;
  const after = withParts(evening, change);
  const reset = type === 'start-final' ? { ...after.order, introduced: 0 } : after.order;
  const order = orderWith(reset, stageAfter(type, after) ?? reset.stage, [type]);
  return order === after.order ? change : { ...change, order };
};

/** Play at other live laptops moves the hub's running order on as well. */
export const followPlay: Handler<{ records: readonly EveningRecord[] }, Change | null> = (
  evening,
  { records },
) => {
  if (!evening.main || !evening.open || evening.live?.restored) return null;
  const hasBegun = ['ready', 'doors'].includes(stageOf(evening)) && records.some(isRoundRecord);
  const types = records.map(({ origin }) => origin.type);
  const order = orderWith(evening.order, hasBegun ? 'play' : evening.order.stage, types);
  return order === evening.order ? null : { order };
};
