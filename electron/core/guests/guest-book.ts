import { Refused } from '../../contract/refusal.ts';
import {
  addBalances,
  applyMovement,
  chipsOwned,
  hasPlayed,
  isUntouched,
  NO_CHIPS,
  type Balances,
  type Movement,
} from '../ledger.ts';
import { isContender, type Guest, type GuestRow, type NameOf } from './guest.ts';
import { Namesakes } from './namesakes.ts';
import { standIn } from '../../contract/guests/stand-ins.ts';
import { teamForTheRoom, teamWords } from '../../contract/guests/team-words.ts';

/** A stranger who types a guest's name is no namesake of theirs, and staff must not take one for the other. */
const nameForStaff = ({ name, role }: GuestRow): string =>
  role === 'unconfirmed' ? `${name} (typed)` : name;

const shownName = ({ name, projectorName, number, role }: GuestRow): string =>
  (role !== 'unconfirmed' && (projectorName ?? name)) || standIn('Guest', number);

/**
 * A bet shows that a guest is here, for as long as it is down. So does play at another laptop, even
 * if this one had removed them.
 */
function withBalances(guest: GuestRow, balances: Balances): Guest {
  const marked = guest.presence === 'removed' ? 'expected' : guest.presence;
  return {
    ...guest,
    presence: marked === 'expected' && (hasPlayed(balances) || balances.felt > 0) ? 'here' : marked,
    // A name that staff never confirmed can be removed whatever it has played.
    removed:
      guest.presence === 'removed' && (isUntouched(balances) || guest.role === 'unconfirmed'),
    balances,
  };
}

/**
 * The evening's guests and their balances. It is changed in place, after a commit, so that a command
 * costs the same however many guests there are.
 *
 * The ledger is never rewritten, so a merged duplicate keeps its entries and its rounds. Here its id
 * simply leads to the guest who was kept, whose balances are the two added up.
 */
export class GuestBook {
  readonly #guests = new Map<string, Guest>();
  /** Guests and duplicates alike, as they are stored. */
  readonly #rows = new Map<string, GuestRow>();
  readonly #duplicates = new Map<string, GuestRow>();
  readonly #byOwnName = new Namesakes(nameForStaff, teamWords);
  readonly #byShownName = new Namesakes(shownName, teamForTheRoom);
  readonly #numbers = new Set<number>();
  #lowestFree: number;
  #revision = 0;
  #namesRevision = 0;

  constructor(rows: readonly (GuestRow & { balances: Balances })[] = [], firstNumber = 1) {
    this.#lowestFree = firstNumber;
    const balances = new Map<string, Balances>();
    for (const { id, mergedInto, balances: own } of rows) {
      const sofar = balances.get(mergedInto ?? id);
      balances.set(mergedInto ?? id, sofar ? addBalances(sofar, own) : own);
    }
    this.enter(rows, balances);
  }

  get size(): number {
    return this.all().length;
  }

  /** Changes whenever a list of the guests by rank might. */
  get revision(): number {
    return this.#revision;
  }

  /** Changes whenever a guest is added or renamed. */
  get namesRevision(): number {
    return this.#namesRevision;
  }

  /** The count of rows, which includes removed guests and duplicates. */
  get rows(): number {
    return this.#rows.size;
  }

  /** Numbers come from this laptop's own block, passing over any that a merge has brought in. */
  *freeNumbers(): Generator<number, never> {
    while (this.#numbers.has(this.#lowestFree)) this.#lowestFree++;
    for (let number = this.#lowestFree; ; number++) if (!this.#numbers.has(number)) yield number;
  }

  hasNumber(number: number): boolean {
    return this.#numbers.has(number);
  }

  row(id: string): GuestRow | undefined {
    return this.#rows.get(id);
  }

  /** The guest's, and those of their duplicates. */
  idsOf(id: string): string[] {
    const kept = this.idOf(id);
    const merged = this.duplicates().filter(({ mergedInto }) => mergedInto === kept);
    return [kept, ...merged.map((each) => each.id)];
  }

  /** The id that a guest now goes by. */
  idOf(id: string): string {
    return this.#duplicates.get(id)?.mergedInto ?? id;
  }

  get(id: string): Guest {
    const guest = this.#guests.get(this.idOf(id));
    if (!guest) throw new Refused('not-found', 'That guest is not on this evening’s list.');
    return guest;
  }

  all(): Guest[] {
    return this.withRemoved().filter(({ removed }) => !removed);
  }

  withRemoved(): Guest[] {
    return [...this.#guests.values()];
  }

  duplicates(): GuestRow[] {
    return [...this.#duplicates.values()];
  }

  /** The name that the dealer and the host see, with whatever tells the guest from a namesake. */
  readonly distinctName: NameOf = (guest) => this.#byOwnName.distinctName(guest);

  readonly nameOnProjector: NameOf = (guest) => this.#byShownName.distinctName(guest);

  /** Where a change would leave each guest whose chips it touches. Nothing is changed. */
  after(movements: readonly Movement[], guests: readonly GuestRow[] = []): Map<string, Balances> {
    const after = new Map<string, Balances>();
    const sofar = (id: string): Balances =>
      after.get(id) ?? this.#guests.get(id)?.balances ?? NO_CHIPS;
    for (const { id, mergedInto } of guests) {
      if (mergedInto) after.set(mergedInto, addBalances(sofar(mergedInto), sofar(id)));
    }
    const kept = new Map(guests.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
    for (const each of movements) {
      const id = kept.get(each.guest) ?? this.idOf(each.guest);
      after.set(id, applyMovement(sofar(id), each));
    }
    return after;
  }

  /** Adds guests or brings them up to date, and then their balances. */
  enter(guests: readonly GuestRow[], balances: ReadonlyMap<string, Balances>): void {
    for (const guest of guests) {
      const { id, number, mergedInto } = guest;
      const { balances: held = NO_CHIPS } = this.#guests.get(id) ?? {};
      for (const names of [this.#byOwnName, this.#byShownName])
        names.enter(guest, this.#rows.get(id));
      if (this.#rows.get(id)?.name !== guest.name) this.#namesRevision++;
      this.#rows.set(id, guest);
      this.#numbers.add(number);
      if (mergedInto) {
        this.#guests.delete(id);
        this.#duplicates.set(id, guest);
      } else {
        if (this.#duplicates.delete(id)) this.#namesRevision++;
        this.#guests.set(id, withBalances(guest, held));
      }
      this.#revision++;
    }
    for (const [id, now] of balances) {
      const before = this.get(id);
      const guest = withBalances(this.#rows.get(id) ?? before, now);
      this.#guests.set(id, guest);
      if (
        chipsOwned(before.balances) !== chipsOwned(now) ||
        isContender(before) !== isContender(guest)
      )
        this.#revision++;
    }
  }
}
