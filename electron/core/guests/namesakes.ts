import { teamKey } from '../../contract/guests/team-words.ts';
import { isListed, type GuestRow, type NameOf } from './guest.ts';
import { nameKey } from './names.ts';

/** Who shares a name with whom, and so what each is to be called. */
export class Namesakes {
  readonly #nameOf: NameOf;
  readonly #teamWords: (team: string | null) => string;
  /** The guests by name, which nearly always is one guest's alone, and then by id. */
  readonly #guests = new Map<string, Map<string, GuestRow>>();

  constructor(nameOf: NameOf, teamWords: (team: string | null) => string) {
    this.#nameOf = nameOf;
    this.#teamWords = teamWords;
  }

  /** `before` is the same guest as they were last entered. */
  enter(guest: GuestRow, before?: GuestRow): void {
    if (before) this.#guests.get(nameKey(this.#nameOf(before)))?.delete(guest.id);
    if (!isListed(guest)) return;
    const key = nameKey(this.#nameOf(guest));
    this.#guests.set(
      key,
      (this.#guests.get(key) ?? new Map<string, GuestRow>()).set(guest.id, guest),
    );
  }

  /** Gives the name with whatever tells its guest from a namesake: their team, or else their number. */
  distinctName(guest: GuestRow): string {
    const name = this.#nameOf(guest);
    const others = [...(this.#guests.get(nameKey(name))?.values() ?? [])].filter(
      ({ id }) => id !== guest.id && id !== guest.mergedInto,
    );
    if (others.length === 0) return name;
    const isTelling =
      guest.team && others.every(({ team }) => teamKey(team) !== teamKey(guest.team));
    return `${name} (${isTelling ? this.#teamWords(guest.team) : guest.number})`;
  }
}
