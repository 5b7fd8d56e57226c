import { TAKE_BACK_SECONDS } from '../contract/limits.ts';
import type { LastEntry } from '../core/feature.ts';
import type { Caller } from './caller.ts';

type Sender = Pick<Caller, 'staff' | 'worksOn'>;

const keyOf = ({ staff, worksOn }: Sender): string => `${worksOn} ${staff}`;

/**
 * The last entry of this laptop, and of each staff device. The history could not say: an entry may have been
 * carried out by the laptop that holds its guest, under that laptop's name and by its clock.
 */
export class LastEntries {
  readonly #uptime: () => number;
  readonly #entries = new Map<string, LastEntry & { readonly at: number }>();

  constructor(uptime: () => number) {
    this.#uptime = uptime;
  }

  note(sender: Sender, entry: LastEntry): void {
    this.#entries.set(keyOf(sender), { ...entry, at: this.#uptime() });
  }

  /** Gives `null` once it is too late to take it back. */
  of(sender: Sender): LastEntry | null {
    const entry = this.#entries.get(keyOf(sender));
    return entry && this.#uptime() - entry.at <= 1000 * TAKE_BACK_SECONDS ? entry : null;
  }
}
