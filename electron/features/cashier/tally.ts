// What a guest's records come to away from the cards: which entries count, and what is still out.
import { sumOf } from '../../contract/lists.ts';
import type { Books } from '../../core/books.ts';
import type { Evening } from '../../core/evening.ts';
import { groupByGuest, keptIdIn, recordsOfGuest } from '../../core/guests/details.ts';
import { movement, type Movement } from '../../core/ledger.ts';
import type { RecordBatch } from '../../core/record-batch.ts';
import { idsSeenBy, inOrderSeen, withPrecedence } from '../../core/records/precedence.ts';
import { byId, ofKind, type EveningRecord, type RecordOf } from '../../core/records/record.ts';
import type { StoredRecords } from '../../core/records/stored-records.ts';
import { isCorrection, isCount, movementsOf, type CashierTerms } from './entry.ts';

export type CashierEntry = RecordOf<'cashier'>;

export interface Tally {
  /** The entries that have not been reversed, each after all that it had seen. */
  readonly entries: readonly CashierEntry[];
  /** What the ledger should hold, by a key that stays the same for as long as the movement does. */
  readonly movements: ReadonlyMap<string, Movement>;
  /** Final counts of the same chips that had not seen each other. The first of each group stands. */
  readonly counts: readonly (readonly CashierEntry[])[];
  /** What a new final count would replace. */
  readonly counted: number | null;
  /** The chips that were taken out, and neither brought back nor followed by a final count. */
  readonly away: number;
}

const isOdd = (stage: number): boolean => stage % 2 === 1;

/**
 * A guest's stage is even while their chips are uncounted, and odd once they are counted. It goes up
 * at a final count, and again at chips taken out after it. Counts at one stage are of the same chips.
 */
function countingStagesOf(
  inOrder: readonly CashierEntry[],
  reversed: ReadonlySet<string>,
): Map<string, number> {
  const stages = new Map<string, number>();
  for (const entry of inOrder) {
    const before = entry.after.reduce((most, id) => Math.max(most, stages.get(id) ?? 0), 0);
    const turns = isOdd(before) ? entry.type === 'chips-out' : isCount(entry);
    stages.set(entry.id, before + Number(turns && !reversed.has(entry.id)));
  }
  return stages;
}

/** A guest who leaves with nothing more to hand in is not taking back an earlier count. */
const countsChips = (entry: CashierTerms): boolean =>
  isCount(entry) && (entry.type !== 'cash-out' || entry.amount > 0);

/**
 * Two guests can prove to be one. Their counts add up if each had taken chips out, and are otherwise
 * of the same chips.
 */
function latestCounts(
  atOneStage: readonly CashierEntry[],
  all: readonly CashierEntry[],
  outs: readonly CashierEntry[],
): CashierEntry[][] {
  const replaced = atOneStage.length > 1 ? idsSeenBy(atOneStage, all) : new Set();
  const unseen = atOneStage.filter(({ id }) => !replaced.has(id));
  const latest = (unseen.length > 0 ? unseen : [...atOneStage]).sort(byId);
  const tookOut = ({ guest }: CashierEntry): boolean => outs.some((out) => out.guest === guest);
  const ownerOf = (count: CashierEntry): string | undefined =>
    (tookOut(count) ? count : latest.find(tookOut))?.guest;
  return [...Map.groupBy(latest, ownerOf).values()];
}

/** Whether each count had seen chips taken out that another had not, and so may be of other chips. */
export function mayCountOtherChips(
  counts: readonly CashierEntry[],
  records: readonly EveningRecord[],
): boolean {
  const all = withPrecedence(records, 'cashier');
  const outs = tallyOf(records).entries.filter(({ type }) => type === 'chips-out');
  const seen = counts.map((count) => idsSeenBy([count], all));
  return seen.every((own) =>
    outs.some(({ id }) => own.has(id) && seen.some((other) => !other.has(id))),
  );
}

export const countReplacedBy = (entry: CashierTerms, { counted }: Tally): number | null =>
  countsChips(entry) ? counted : null;

export const netTopUps = (entries: readonly CashierTerms[]): number =>
  sumOf(entries, ({ type, amount }) =>
    type === 'top-up' ? amount : type === 'take-back-top-up' ? -amount : 0,
  );

export const reversedIdsIn = (records: readonly EveningRecord[]): Set<string> =>
  new Set(ofKind(records, 'reversal').map(({ entry }) => entry));

export function tallyOf(records: readonly EveningRecord[]): Tally {
  const reversed = reversedIdsIn(records);
  // Chips that came in at one laptop may have gone out at another.
  const all = inOrderSeen(withPrecedence(records, 'cashier'), ({ type }) => type === 'chips-out');
  const entries = all.filter(({ id }) => !reversed.has(id));
  const stages = countingStagesOf(all, reversed);
  const stageOf = ({ id }: CashierEntry): number => stages.get(id) ?? 0;
  const stage = entries.reduce((most, entry) => Math.max(most, stageOf(entry)), 0);

  const outs = entries.filter(({ type }) => type === 'chips-out');
  const counts = [...Map.groupBy(entries.filter(countsChips), stageOf).values()].flatMap(
    (atOneStage) => latestCounts(atOneStage, all, outs),
  );
  const standing = counts.flatMap((rivals) => rivals.slice(0, 1));
  const replaceable = standing.filter((entry) => stageOf(entry) === stage);

  const guest = keptIdIn(records) ?? '';

  const due: (readonly [string, Movement[]])[] = [
    ...[...entries.filter((entry) => !isCount(entry)), ...standing].map(
      (entry) => [entry.id, movementsOf(entry)] as const,
    ),

    // One top-up can be taken back on two laptops, but goes back only once.
    [`${guest}/top-ups`, movement('top-up', guest, Math.max(0, -netTopUps(entries)))],
  ];

  let away = 0;
  for (const entry of isOdd(stage) ? [] : entries) {
    if (stageOf(entry) < stage - 1) continue;
    if (entry.type === 'chips-out') away += entry.amount;
    else if (entry.type === 'chips-in') away = Math.max(0, away - entry.amount);
  }
  return {
    entries,
    movements: new Map(due.flatMap(([key, moved]) => moved.map((each) => [key, each] as const))),
    counts,
    counted: replaceable.length > 0 ? sumOf(replaceable, ({ amount }) => amount) : null,
    away,
  };
}

export const tallyOfGuest = (evening: Evening, guestId: string, stored: StoredRecords): Tally =>
  tallyOf(recordsOfGuest(evening, guestId, stored));

export function chipsMovedAtCashier(record: EveningRecord, batch: RecordBatch): Movement[] {
  const { kind } = record;
  if (kind !== 'cashier' && kind !== 'reversal' && kind !== 'order' && kind !== 'duplicate')
    return [];
  const corrects = (each: EveningRecord): boolean =>
    each.kind === 'reversal' || (each.kind === 'cashier' && isCorrection(each));
  const hasCorrection = (guest: string): boolean =>
    batch.addedAbout(guest).some(corrects) || batch.stored.hasCorrection(batch.evening.id, guest);
  // Reading a guest's records takes longer as the evening goes on, and most entries can do without.
  if (kind === 'cashier' && !isCorrection(record) && !batch.idsOf(record.guest).some(hasCorrection))
    return movementsOf(record);
  return batch.chipsMovedFor(record, (records) => tallyOf(records).movements);
}

/** Gathers, for each guest, the records that a tally reads. */
export const cashierRecordsByGuest = (books: Books): Map<string, EveningRecord[]> =>
  groupByGuest(
    books.recordsOfKinds(['guest', 'duplicate', 'cashier', 'reversal', 'order']),
    books.evening.guests,
  );
