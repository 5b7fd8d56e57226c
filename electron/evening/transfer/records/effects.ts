import { isCorrection, movementsOf } from '../../chips/cashier-entry.ts';
import { movement, reversalOf, type Movement } from '../../chips/ledger.ts';
import { tallyOf } from '../../chips/tally.ts';
import { chipsBought } from '../../donations/bought.ts';
import type { Evening } from '../../evening.ts';
import type { Guest } from '../../guests/guest.ts';
import { guestsIn, recordsOfGuest } from './details.ts';
import { numbersFrom } from './numbers.ts';
import { guestOf, ofKind, subjectOf, type EveningRecord, type StoredRecords } from './record.ts';
import type { FiledRound } from './round-schema.ts';
import { standingRound } from './rounds.ts';

/** What one movement of a list has, that the other has not. */
const onlyIn = (
  these: ReadonlyMap<string, Movement>,
  those: ReadonlyMap<string, Movement>,
): Movement[] =>
  [...these].flatMap(([key, each]) => (those.get(key)?.amount === each.amount ? [] : each));

const differs = (guest: Guest, row: Guest | undefined): boolean =>
  (Object.keys(guest) as (keyof Guest)[]).some((field) => guest[field] !== row?.[field]);

/** The chips that pay these gains and losses, guest by guest. */
export const winnings = (nets: readonly { guest: string; net: number }[]): Movement[] =>
  [...Map.groupBy(nets, ({ guest }) => guest)].flatMap(([guest, theirs]) => {
    const net = theirs.reduce((sum, each) => sum + each.net, 0);
    return net >= 0
      ? movement('payout', guest, net)
      : // The stake lay on another laptop's felt.
        movement('loss', guest, -net).map((each) => ({ ...each, from: 'purse' as const }));
  });

/** The final in whose own book a record's chips move, if they are not the evening's. */
export const finalOf = (record: EveningRecord): string | null =>
  record.kind === 'round' ? record.round.final : record.kind === 'line-up' ? record.final : null;

/**
 * What some new records do to an evening, whether this laptop made them or another. Nothing is
 * stored or changed, and only the guests and rounds that they name are read.
 */
export class Effects {
  readonly records: EveningRecord[] = [];
  /** As each now stands. */
  readonly rounds = new Map<string, FiledRound>();
  readonly #evening: Evening;
  readonly #stored: StoredRecords;
  /** By a round's id, a donation's, or any of a guest's. A guest and their duplicates share one list. */
  readonly #lists = new Map<string, EveningRecord[]>();
  /** Cashier's entries that were added without reading their guest's list. */
  readonly #unlisted = new Map<string, EveningRecord[]>();
  readonly #touched = new Set<string>();

  constructor(evening: Evening, stored: StoredRecords) {
    this.#evening = evening;
    this.#stored = stored;
  }

  ofGuest(guest: string): EveningRecord[] {
    if (!this.#lists.has(guest)) {
      const { guests } = this.#evening;
      const list = guests.row(guest) ? recordsOfGuest(this.#evening, guest, this.#stored) : [];
      for (const id of guests.idsOf(guest)) {
        list.push(...(this.#unlisted.get(id) ?? []));
        this.#lists.set(id, list);
      }
    }
    return this.#lists.get(guest) ?? [];
  }

  ofRound(round: string): EveningRecord[] {
    const list = this.#lists.get(round) ?? this.#stored.about(this.#evening.id, round);
    this.#lists.set(round, list);
    return list;
  }

  /** Gives the chips that the record moves. */
  add(record: EveningRecord): Movement[] {
    this.records.push(record);
    if (record.kind === 'round') return this.#addToRound(record);
    if (record.kind === 'line-up')
      return record.stacks.flatMap(([guest, chips]) => movement('starting-chips', guest, chips));
    if (record.kind === 'donation') return this.#addToDonation(record.id, record);
    if ('donation' in record) return this.#addToDonation(record.donation, record);
    const guest = guestOf(record);
    if (!guest) return [];
    if (record.kind === 'cashier' && !isCorrection(record) && !this.#needsList(guest)) {
      this.#unlisted.set(guest, [...(this.#unlisted.get(guest) ?? []), record]);
      return movementsOf(record);
    }

    const list = this.ofGuest(guest);
    const other = record.kind === 'duplicate' ? this.ofGuest(record.duplicate) : list;
    const before = new Map([...new Set([list, other])].flatMap((it) => [...tallyOf(it).movements]));
    for (const each of other === list ? [] : other) {
      list.push(each);
      this.#lists.set(subjectOf(each), list);
    }
    list.push(record);
    this.#touched.add(guest);
    const now = tallyOf(list).movements;
    return [...reversalOf(onlyIn(before, now)), ...onlyIn(now, before)];
  }

  /** Those who are new, or have changed. */
  guests(): Guest[] {
    const { guests: book } = this.#evening;
    const lists = new Set([...this.#touched].map((id) => this.ofGuest(id)));
    const changed = new Map([...lists].flatMap(guestsIn).map((guest) => [guest.id, guest]));
    const numbers = this.#newNumbers();
    const now = [...new Set([...changed.keys(), ...numbers.keys()])].map((id) => ({
      ...(book.row(id) as Guest),
      ...changed.get(id),
      ...(numbers.has(id) && { number: numbers.get(id) }),
    }));
    return now.filter((guest) => differs(guest, book.row(guest.id)));
  }

  /** Reading a guest's list takes longer as the evening goes on, and most entries can do without. */
  #needsList(guest: string): boolean {
    const { id: evening, guests } = this.#evening;
    return (
      this.#lists.has(guest) ||
      guests.idsOf(guest).some((id) => this.#stored.hasCorrection(evening, id))
    );
  }

  #newNumbers(): Map<string, number> {
    const { id: evening, guests: book } = this.#evening;
    const listed = ofKind(this.records, 'guest');
    const numbers = new Map(listed.map(({ guest, number }) => [guest, number]));
    const clash =
      new Set(numbers.values()).size < listed.length ||
      listed.some(({ guest, number }) => book.row(guest) ?? book.hasNumber(number));
    if (!clash && ofKind(this.records, 'printed').length === 0) return numbers;
    const claims = [...this.#stored.ofKinds(evening, ['guest', 'printed']), ...this.records];
    return new Map(
      [...numbersFrom(claims)].filter(([id, number]) => book.row(id)?.number !== number),
    );
  }

  #addToDonation(id: string, record: EveningRecord): Movement[] {
    const list = this.#lists.get(id) ?? this.#evening.donations.byId.get(id)?.records ?? [];
    this.#lists.set(id, [...list, record]);
    const [before, now] = [chipsBought(list), chipsBought([...list, record])];
    return [...reversalOf(onlyIn(before, now)), ...onlyIn(now, before)];
  }

  #addToRound(record: Extract<EveningRecord, { kind: 'round' }>): Movement[] {
    const list = this.ofRound(record.round.id);
    const before = standingRound(list)?.results ?? [];
    list.push(record);
    const now = standingRound(list) ?? { ...record.round, status: 'void', results: [] };
    this.rounds.set(now.id, now);
    return winnings([...now.results, ...before.map(({ guest, net }) => ({ guest, net: -net }))]);
  }
}
