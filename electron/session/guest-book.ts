import { Refused } from '../contract/refusal.ts';
import { afterMoving, chipsOwned, NO_CHIPS, type Balances, type Movement } from './ledger.ts';

export interface Guest {
  readonly id: string;
  /** Short enough to call out; two guests may share a name, but not a number. */
  readonly number: number;
  readonly name: string;
}

export interface Holder extends Guest {
  readonly balances: Balances;
}

const LEADERS = 3;

export const byChips = (a: Holder, b: Holder): number =>
  chipsOwned(b.balances) - chipsOwned(a.balances) || a.number - b.number;

/**
 * The evening's guests and their balances. It is changed in place, after a commit, so that a press
 * costs the same however many guests there are.
 */
export class GuestBook {
  readonly #holders = new Map<string, Holder>();
  #highestNumber = 0;
  #leaders: Holder[] | null = null;

  constructor(holders: readonly Holder[] = []) {
    for (const holder of holders) this.enter(holder, holder.balances);
  }

  get size(): number {
    return this.#holders.size;
  }

  get nextNumber(): number {
    return this.#highestNumber + 1;
  }

  get(id: string): Holder {
    const holder = this.#holders.get(id);
    if (!holder) throw new Refused('not-found', 'That guest is not on this evening’s list.');
    return holder;
  }

  all(): Holder[] {
    return [...this.#holders.values()];
  }

  /** Those with the most chips, most first. */
  leaders(): readonly Holder[] {
    this.#leaders ??= this.all().reduce<Holder[]>((best, holder) => {
      const last = best[LEADERS - 1];
      if (last && byChips(last, holder) < 0) return best;
      return [...best, holder].sort(byChips).slice(0, LEADERS);
    }, []);
    return this.#leaders.map(({ id }) => this.get(id));
  }

  /** Where these movements would leave each guest whom they touch. Nothing is changed. */
  after(movements: readonly Movement[]): Map<string, Balances> {
    const after = new Map<string, Balances>();
    for (const each of movements) {
      const before = after.get(each.guest) ?? this.#holders.get(each.guest)?.balances ?? NO_CHIPS;
      after.set(each.guest, afterMoving(before, each));
    }
    return after;
  }

  /** Adds a guest, or brings one up to date. */
  enter({ id, number, name }: Guest, balances?: Balances): void {
    const before = this.#holders.get(id)?.balances;
    const now = balances ?? before ?? NO_CHIPS;
    this.#holders.set(id, { id, number, name, balances: now });
    this.#highestNumber = Math.max(this.#highestNumber, number);
    if (!before || chipsOwned(before) !== chipsOwned(now)) this.#leaders = null;
  }
}
