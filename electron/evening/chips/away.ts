// Chips that are at the other games. The books count them as spent; the room does not.
import type { ChipsAway } from '../../contract/cashier/views.ts';
import type { Contest } from '../../contract/prizes/views.ts';
import type { Evening } from '../evening.ts';
import type { GuestBook } from '../guests/guest-book.ts';
import type { Holder } from '../guests/guest.ts';
import { pick } from '../pick.ts';
import type { Rows } from '../transfer/evening-file.ts';
import { recordsOfGuest } from '../transfer/records/details.ts';
import { subjectOf, type EveningRecord, type StoredRecords } from '../transfer/records/record.ts';
import { afterMoving, movement } from './ledger.ts';
import { tallyOf } from './tally.ts';

const OF_OTHER_GAMES: readonly string[] = ['chips-out', 'chips-in', 'final-count', 'cash-out'];

const mayChangeAway = (record: EveningRecord): boolean =>
  record.kind === 'cashier'
    ? OF_OTHER_GAMES.includes(record.type)
    : ['reversal', 'order', 'duplicate'].includes(record.kind);

/** For an evening that has just been loaded. */
export const awayAsStored = (
  evening: { id: string; guests: GuestBook },
  stored: StoredRecords,
): Map<string, number> =>
  new Map(
    evening.guests
      .all()
      .filter(({ balances }) => balances['chips-out'] > 0)
      .map(({ id }) => [id, tallyOf(recordsOfGuest(evening, id, stored)).away]),
  );

/** Of each guest for whom rows that are about to be stored may change it. */
export function awayAfter(
  evening: { id: string; guests: GuestBook },
  { guests: changed, records }: Pick<Rows, 'guests' | 'records'>,
  stored: StoredRecords,
): Map<string, number> {
  if (!records.some(mayChangeAway)) return new Map();
  const mergers = new Map(changed.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  const keptIdOf = (id: string): string => mergers.get(id) ?? evening.guests.idOf(id);
  const added = Map.groupBy(records, (record) => keptIdOf(subjectOf(record)));
  return new Map(
    [...added]
      .filter(([, theirs]) => theirs.some(mayChangeAway))
      .map(([id, theirs]) => {
        const duplicates = changed.filter(({ mergedInto }) => mergedInto === id);
        const ids = new Set([id, ...evening.guests.idsOf(id), ...duplicates.map((it) => it.id)]);
        const before = [...ids].flatMap((each) => stored.about(evening.id, each));
        return [id, tallyOf([...before, ...theirs]).away];
      }),
  );
}

/** Who still has chips out; most first. */
export const chipsAway = (guests: GuestBook): ChipsAway[] =>
  guests
    .all()
    .filter(({ away }) => away > 0)
    .map((holder) => pick(holder, 'id', 'number', 'name', 'away'))
    .sort((a, b) => b.away - a.away || a.number - b.number);

/** As if the chips that they have out had come back, no more and no fewer. */
export function withChipsAway(holder: Holder): Holder {
  const [back] = movement('chips-in', holder.id, holder.away);
  return back ? { ...holder, balances: afterMoving(holder.balances, back) } : holder;
}

/**
 * Whether the room is to see chips that are out as still the guest's. A podium that is opened on the
 * totals counts them as lost, and no list may then disagree with it.
 */
export const creditsChipsAway = ({ open, prizes }: Evening, of: Contest): boolean =>
  open && (!prizes.podiums[of] || (of === 'guests' && prizes.final !== null));

/** The guests as the room is to see them ranked. */
export const asRankedInPublic = (
  evening: Evening,
  of: Contest,
  holders: readonly Holder[] = evening.guests.all(),
): readonly Holder[] => (creditsChipsAway(evening, of) ? holders.map(withChipsAway) : holders);
