// Records are ordered by what their laptop had seen. Laptops' clocks disagree, so ids only break ties.
import { byId, ofKind, type EveningRecord, type RecordOf } from './record.ts';

export type OrderedKind = Extract<EveningRecord, { guest: string; after: unknown }>['kind'];

interface Ordered {
  readonly id: string;
  readonly after: readonly string[];
}

/**
 * One kind of a guest's records, by id. Files of an older version can disagree on what a record had
 * seen. The one that says most is the main laptop's, whose totals the host has gone by.
 */
export function withPrecedence<Of extends OrderedKind>(
  records: readonly EveningRecord[],
  kind: Of,
): RecordOf<Of>[] {
  const mostLast = ofKind(records, 'order').sort(
    (a, b) => a.after.length - b.after.length || byId(a, b),
  );
  const most = new Map(mostLast.map(({ record, after }) => [record, after]));
  return ofKind<OrderedKind>(records, kind)
    .map((each) => ({ ...each, after: most.get(each.id) ?? each.after }))
    .sort(byId) as unknown as RecordOf<Of>[];
}

/** Gives the records that no other has seen. */
export function unsuperseded<Each extends Ordered>(records: readonly Each[]): Each[] {
  const seen = new Set(records.flatMap(({ after }) => after));
  const unseen = records.filter(({ id }) => !seen.has(id));
  // Two older files can each put the other's record first.
  return unseen.length > 0 ? unseen : [...records];
}

/** Each comes after all that it had seen. Where that leaves a choice, an `early` one goes first. */
export function inOrderSeen<Each extends Ordered>(
  records: readonly Each[],
  early: (each: Each) => boolean,
): Each[] {
  const waiting = new Map(records.map((each) => [each.id, each]));
  const followers = Map.groupBy(
    records.flatMap((each) => each.after.map((earlier) => ({ earlier, each }))),
    ({ earlier }) => earlier,
  );
  const isReady = ({ id, after }: Each): boolean =>
    waiting.has(id) && !after.some((earlier) => waiting.has(earlier));
  const ready = records.filter(isReady);
  const order: Each[] = [];
  while (waiting.size > 0) {
    ready.sort((a, b) => Number(early(b)) - Number(early(a)) || byId(a, b));
    const next = ready.shift() ?? (waiting.values().next().value as Each);
    if (!waiting.delete(next.id)) continue;
    order.push(next);
    ready.push(...(followers.get(next.id) ?? []).map(({ each }) => each).filter(isReady));
  }
  return order;
}

/** The ids of all that these had seen, at first hand or through others. */
export function idsSeenBy(these: readonly Ordered[], all: readonly Ordered[]): Set<string> {
  const afters = new Map(all.map(({ id, after }) => [id, after]));
  const seen = new Set(these.flatMap(({ after }) => after));
  // A set's iterator also visits what is added on the way.
  for (const id of seen) for (const earlier of afters.get(id) ?? []) seen.add(earlier);
  return seen;
}
