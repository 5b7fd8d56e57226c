// Where two laptops said different things of one guest, and neither had seen the other's.
import { Refused } from '../../../contract/refusal.ts';
import type { Conflict } from '../../../contract/views/tables.ts';
import type { Decider } from '../../change.ts';
import { followOwnChipsOut, tallyOf } from '../../chips/tally.ts';
import type { Evening } from '../../evening.ts';
import { choiceWords, SUBJECT_WORDS } from '../../history/summary-words.ts';
import { byGuest, latestEdits, recordsOfGuest } from './details.ts';
import {
  DETAILS,
  type Detail,
  type EveningRecord,
  type Fact,
  type RecordOf,
  type StoredRecords,
} from './record.ts';

type Rival = RecordOf<Detail | 'cashier'>;

const valueOf = (rival: Rival): number | string | null =>
  rival.kind === 'cashier' ? rival.amount : rival.value;

interface Disagreement {
  /** The first stands. */
  readonly rivals: readonly Rival[];
  /** What final counts come to, if they may be of different chips. */
  readonly together: number | null;
}

function disagreements(guest: string, records: readonly EveningRecord[]): Disagreement[] {
  const counts = tallyOf(records).counts.map((rivals) => ({
    rivals,
    together:
      rivals.length > 1 && followOwnChipsOut(rivals, records)
        ? rivals.reduce((sum, { amount }) => sum + amount, 0)
        : null,
  }));
  const edits = DETAILS.map((detail) => ({
    rivals: latestEdits(records, guest, detail),
    together: null,
  }));
  return [...counts, ...edits].filter(
    ({ rivals, together }: Disagreement) => together || new Set(rivals.map(valueOf)).size > 1,
  );
}

export function conflictsOf({ id, guests }: Evening, stored: StoredRecords): Conflict[] {
  const records = stored.ofKinds(id, ['cashier', 'reversal', 'order', ...DETAILS]);
  return [...byGuest(records, guests)]
    .flatMap(([guest, theirs]) =>
      disagreements(guest, theirs).map(({ rivals, together }) => ({
        together,
        name: guests.get(guest).name,
        number: guests.get(guest).number,
        subject: SUBJECT_WORDS[rivals[0]?.kind ?? 'cashier'],
        choices: rivals.map((rival) => ({
          record: rival.id,
          table: rival.origin.tableNumber,
          words: choiceWords({ subject: rival.kind, value: valueOf(rival) }),
        })),
      })),
    )
    .sort((a, b) => a.number - b.number);
}

/** The choice is one more record, which has seen them all. */
export const choose: Decider<'choose'> = (
  evening,
  { record, together: addUp },
  { records: stored },
) => {
  const found = stored.get(evening.id, record);
  const holder = found && 'guest' in found ? evening.guests.get(found.guest) : undefined;
  const all = holder ? disagreements(holder.id, recordsOfGuest(evening, holder.id, stored)) : [];
  const { rivals = [], together } =
    all.find((each) => each.rivals.some(({ id }) => id === record)) ?? {};
  const picked = rivals.find(({ id }) => id === record);
  if (!holder || !picked || (addUp && !together))
    throw new Refused('stale', 'That has been settled already.');

  const chosen = addUp && together ? { ...picked, amount: together } : picked;
  const fact =
    chosen.kind === 'cashier'
      ? { kind: 'cashier', type: 'final-count', amount: chosen.amount }
      : { kind: chosen.kind, value: chosen.value };
  return {
    note: { kind: 'choose', guest: holder.id, subject: chosen.kind, value: valueOf(chosen) },
    facts: [{ ...fact, guest: chosen.guest, after: rivals.map(({ id }) => id) } as Fact],
  };
};
