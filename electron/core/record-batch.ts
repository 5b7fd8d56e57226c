import type { Evening } from './evening.ts';
import { guestRowsFrom } from './guests/details.ts';
import type { GuestRow } from './guests/guest.ts';
import { numbersFrom } from './guests/numbers.ts';
import { GUEST_RECORDS } from './guests/records.ts';
import { inBook, movementsBetween, type Game, type Movement } from './ledger.ts';
import { guestOf, ofKind, type EveningRecord } from './records/record.ts';
import {
  asVoid,
  isRoundRecord,
  resultsOf,
  standingRound,
  type FiledRound,
  type RoundRecord,
} from './records/rounds.ts';
import type { StoredRecords } from './records/stored-records.ts';
import { settleWithoutStakes } from './stakes.ts';

const differs = (guest: GuestRow, row: GuestRow | undefined): boolean =>
  (Object.keys(guest) as (keyof GuestRow)[]).some((field) => guest[field] !== row?.[field]);

/**
 * Some new records, of this laptop's or another's, read together with those that are stored. Nothing is
 * stored or changed, and only the guests and rounds that are asked about are read.
 */
export class RecordBatch {
  readonly evening: Evening;
  readonly stored: StoredRecords;
  readonly records: EveningRecord[] = [];
  /** The rounds that the new records are about, as each now stands. */
  readonly rounds = new Map<string, FiledRound>();
  readonly #read = new Map<string, readonly EveningRecord[]>();
  readonly #added = new Map<string, EveningRecord[]>();
  /** All the ids of each guest whom the new records have merged with another. */
  readonly #mergedIds = new Map<string, readonly string[]>();

  constructor(evening: Evening, stored: StoredRecords) {
    this.evening = evening;
    this.stored = stored;
  }

  add(record: EveningRecord, subject: string): void {
    this.records.push(record);
    if (!this.#added.get(subject)?.push(record)) this.#added.set(subject, [record]);
    if (isRoundRecord(record))
      this.rounds.set(subject, standingRound(this.about(subject)) ?? asVoid(record));
    if (record.kind !== 'duplicate') return;
    const ids = [...new Set([...this.idsOf(record.guest), ...this.idsOf(record.duplicate)])];
    for (const id of ids) this.#mergedIds.set(id, ids);
  }

  /** The guest's id, and those of their duplicates. */
  idsOf(guest: string): readonly string[] {
    return this.#mergedIds.get(guest) ?? this.evening.guests.idsOf(guest);
  }

  /** Gives only the batch's own records about a guest or a round. */
  addedAbout(subject: string): readonly EveningRecord[] {
    return this.#added.get(subject) ?? [];
  }

  about(subject: string): EveningRecord[] {
    const read = this.#read.get(subject) ?? this.stored.about(this.evening.id, subject);
    this.#read.set(subject, read);
    return [...read, ...this.addedAbout(subject)];
  }

  aboutGuest(guest: string): EveningRecord[] {
    // An import lists thousands, none of whom can have a stored record.
    return this.idsOf(guest).flatMap((id) =>
      this.evening.guests.row(id) ? this.about(id) : this.addedAbout(id),
    );
  }

  /** The chips that one more record of a guest's moves, where `due` is what all of a guest's records come to. */
  chipsMovedFor(
    record: EveningRecord & { guest: string },
    due: (records: readonly EveningRecord[]) => ReadonlyMap<string, Movement>,
  ): Movement[] {
    const joins =
      record.kind === 'duplicate' && !this.idsOf(record.guest).includes(record.duplicate);
    const lists = [
      this.aboutGuest(record.guest),
      ...(joins ? [this.aboutGuest(record.duplicate)] : []),
    ];
    return movementsBetween(
      new Map(lists.flatMap((list) => [...due(list)])),
      due([...lists.flat(), record]),
    );
  }

  /** The chips that one more record of a round moves. */
  winningsMovedBy(game: Game, record: RoundRecord): Movement[] {
    const earlier = this.about(record.round.id);
    const [before = [], now = []] = [earlier, [...earlier, record]].map((all) =>
      resultsOf(standingRound(all) ?? { results: [] }),
    );
    const takenBack = before.map(({ guest, net }) => ({ guest, net: -net }));
    return inBook(record.round.final, settleWithoutStakes(game, [...now, ...takenBack]));
  }

  /** The rows of the guests who are new, or have changed. */
  changedGuests(): GuestRow[] {
    const { guests: book } = this.evening;
    const named = this.records.flatMap(
      (record) => (record.kind in GUEST_RECORDS && guestOf(record)) || [],
    );
    const firstIds = new Set(named.map((id) => this.idsOf(id)[0] ?? id));
    const changed = new Map(
      [...firstIds]
        .flatMap((id) => guestRowsFrom(this.aboutGuest(id)))
        .map((guest) => [guest.id, guest]),
    );
    const numbers = this.#newNumbers();
    const now = [...new Set([...changed.keys(), ...numbers.keys()])].map((id) => ({
      ...(book.row(id) as GuestRow),
      ...changed.get(id),
      ...(numbers.has(id) && { number: numbers.get(id) }),
    }));
    return now.filter((guest) => differs(guest, book.row(guest.id)));
  }

  #newNumbers(): Map<string, number> {
    const { id: evening, guests: book } = this.evening;
    const listed = ofKind(this.records, 'guest');
    const numbers = new Map(listed.map(({ guest, number }) => [guest, number]));
    const clash =
      new Set(numbers.values()).size < listed.length ||
      listed.some(({ guest, number }) => book.row(guest) ?? book.hasNumber(number));
    if (!clash && ofKind(this.records, 'printed').length === 0) return numbers;
    const claims = [...this.stored.ofKinds(evening, ['guest', 'printed']), ...this.records];
    return new Map(
      [...numbersFrom(claims)].filter(([id, number]) => book.row(id)?.number !== number),
    );
  }
}
