// Other laptops' updates, applied to this one's evening. Their records go the way of a merged file's.
import { z } from 'zod';
import { LONGEST_QUEUE } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Show } from '../../contract/show.ts';
import type { Closing } from '../../contract/views/prizes.ts';
import type { Change, Context, EveningChange, Handler } from '../change.ts';
import type { Evening, Waiting } from '../evening.ts';
import { patched } from '../patch.ts';
import { pick } from '../pick.ts';
import { LAST_HANDS } from '../prizes/closing.ts';
import { logoSize } from '../show.ts';
import { roundInPlay, type Table } from '../table/table.ts';
import { addRecords } from '../transfer/receiving.ts';
import { hubOf, type Live } from './live.ts';
import { authorOf, valuesIn, type StoredUpdate, type Update } from './update.ts';
import { allOf, withValues, type Value, type ValueOf, type Values } from './values.ts';

/** A countdown that is nearer than this to the hub's is left alone. */
const DRIFT_MS = 1500;

export function requireLive({ live }: Evening): Live {
  if (!live) throw new Refused('wrong-moment', 'Switch on More laptops first.');
  return live;
}

export const queueFrom = (values: Values): Waiting[] =>
  allOf(values, 'waiting')
    .filter(({ is }) => is.now)
    .sort((a, b) => a.is.place - b.is.place || (a.of < b.of ? -1 : 1))
    .slice(0, LONGEST_QUEUE)
    .map(({ of: guest, is: { played } }) => ({ guest, played }));

function sceneAfter(call: ValueOf<'scene'>['is'], live: Live, table: Table): Show['scene'] | null {
  const deals = live.values.member?.[table.id]?.is.job === 'table';
  if (roundInPlay(table) || table.final || (deals && !call.atTables)) return null;
  // They are at the hub's table, which no other laptop can show.
  return call.scene === 'finalists' ? 'leaderboard' : call.scene;
}

function following(evening: Evening, value: Value, live: Live, table: Table): EveningChange {
  const { show, settings, prizes } = evening;
  switch (value.kind) {
    case 'hub':
      return { main: hubOf(live).laptop === table.id };
    case 'look':
      return { show: patched(show, pick(value.is, value.of)) };
    case 'setting':
      return { settings: patched(settings, pick(value.is, value.of)) };
    case 'prizes':
      return { prizes: { ...prizes, ...value.is } };
    case 'order':
      return { order: value.is };
    case 'last-hands':
      return { prizes: { ...prizes, lastRound: value.is ? table.roundsDealt + LAST_HANDS : null } };
    case 'scene':
      return { show: { ...show, scene: sceneAfter(value.is, live, table) ?? show.scene } };
    default:
      return {};
  }
}

export interface Received extends StoredUpdate {
  /** As much of it as is to be applied. */
  readonly update: Update;
}

export const countsAfter = (
  { counts }: Live,
  updates: readonly StoredUpdate[],
): Live['counts'] => ({
  ...counts,
  ...Object.fromEntries(updates.map(({ document, place }) => [document, place + 1])),
});

/** Each is the next of its document, and all that it comes after is here or before it. */
export const receive: Handler<{ updates: readonly Received[] }, Change> = (
  evening,
  { updates },
  context,
) => {
  const before = requireLive(evening);
  const records = new Map(updates.flatMap(({ update }) => update.records).map((it) => [it.id, it]));
  const { received } = addRecords(evening, { records: [...records.values()] }, context);
  const { values, stored } = withValues(
    before.values,
    updates.flatMap(({ update, document }) => valuesIn(update, authorOf(document))),
  );
  for (const { kind, of } of stored)
    if (kind === 'waiting' && !received?.guests.some(({ id }) => id === of)) evening.guests.get(of);
  const logos = updates
    .flatMap(({ update }) => update.logo ?? [])
    .map(({ id, png }) => ({ id, png: z.util.base64ToUint8Array(png) }));
  for (const { png } of logos) logoSize(png);

  const live = { ...before, values, counts: countsAfter(before, updates) };
  return {
    ...stored.reduce<EveningChange>(
      (sofar, value) => ({
        ...sofar,
        ...following({ ...evening, ...sofar }, value, live, context.table),
      }),
      {},
    ),
    ...(values.waiting !== before.values.waiting && { queue: queueFrom(values) }),
    live,
    received,
    heard: { updates, values: stored, logos },
  };
};

export interface HubsClosing extends Pick<Closing, 'handsLeft'> {
  /** Of the countdown. It travels as time remaining, because laptops' clocks disagree. */
  readonly msLeft: number | null;
}

/** A laptop with no table of its own counts the hands that the tables have left. */
export function followClosing(
  { prizes, live }: Evening,
  { msLeft, handsLeft }: HubsClosing,
  { table, world }: Context,
): EveningChange | null {
  const due = msLeft === null ? null : Math.max(1, world.now() + msLeft);
  const isNear = due && prizes.endsAt && Math.abs(due - prizes.endsAt) < DRIFT_MS;
  const endsAt = isNear ? prizes.endsAt : due;
  const counts = live?.values.member?.[table.id]?.is.job !== 'table' && prizes.lastRound !== null;
  const lastRound = counts && handsLeft !== null ? table.roundsDealt + handsLeft : prizes.lastRound;
  return endsAt === prizes.endsAt && lastRound === prizes.lastRound
    ? null
    : { prizes: { ...prizes, endsAt, lastRound } };
}
