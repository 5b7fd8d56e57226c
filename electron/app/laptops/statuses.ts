import type { LaptopRow } from '../../contract/laptops/views.ts';
import { covers, type Counts } from '../../evening/updates.ts';
import type { MessageOf } from './messages.ts';

export type Status = MessageOf<'status'>;

/** A laptop gives its status every second. */
const SILENT_MS = 3500;

interface Heard {
  readonly at: number;
  readonly status: Status;
  /** When its records were last the same as this laptop's. */
  readonly levelAt: number;
}

/** What each other laptop last said of itself, timed by this laptop's own clock. */
export class Statuses {
  readonly #now: () => number;
  readonly #latest = new Map<string, Heard>();
  #digest = '';
  /** This laptop's own digests, each with when it was replaced. A busy room is always a moment apart. */
  readonly #earlier = new Map<string, number>();
  #taken: Status | undefined;
  #cutOffAt = -Infinity;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whatever was heard before this laptop was cut off no longer stands. */
  cutOff(): void {
    this.#cutOffAt = this.#now();
  }

  noteOwnDigest(digest: string): void {
    if (digest === this.#digest) return;
    for (const [old, at] of this.#earlier)
      if (at < this.#now() - SILENT_MS) this.#earlier.delete(old);
    this.#earlier.set(this.#digest, this.#now());
    this.#digest = digest;
    for (const [laptop, heard] of this.#latest)
      if (heard.status.digest === digest) this.#latest.set(laptop, { ...heard, levelAt: heard.at });
  }

  hear(laptop: string, status: Status): void {
    const at = this.#now();
    const isLevel =
      status.digest === this.#digest ||
      (this.#earlier.get(status.digest) ?? -Infinity) > at - SILENT_MS;
    const levelAt = isLevel ? at : (this.#latest.get(laptop)?.levelAt ?? -Infinity);
    this.#latest.set(laptop, { at, status, levelAt });
  }

  msSilent(laptop: string): number | null {
    const heard = this.#latest.get(laptop);
    return heard ? this.#now() - heard.at : null;
  }

  /** Gives a laptop's latest status, unless the laptop has gone silent. */
  of(laptop: string): Status | undefined {
    const heard = this.#latest.get(laptop);
    return heard && this.#isRecent(heard.at) ? heard.status : undefined;
  }

  answering(): string[] {
    return [...this.#latest.keys()].filter((laptop) => this.of(laptop));
  }

  /** Gives a laptop's latest status once only, and only when all that the laptop then had is here. */
  takeNew(laptop: string, ours: Counts): Status | undefined {
    const status = this.isAllHere(laptop, ours) ? this.of(laptop) : undefined;
    if (!status || status === this.#taken) return undefined;
    return (this.#taken = status);
  }

  /** Says whether all that a laptop had, when it last spoke, is here. */
  isAllHere(laptop: string, ours: Counts): boolean {
    const status = this.of(laptop);
    return status !== undefined && !status.isBusy && covers(ours, status.counts);
  }

  stateOf(laptop: string, ours: Counts): LaptopRow['state'] {
    const status = this.of(laptop);
    if (!status) return 'silent';
    if (status.cannotSave) return 'not-saving';
    const levelAt = this.#latest.get(laptop)?.levelAt ?? -Infinity;
    if (this.#isRecent(levelAt)) return 'up-to-date';
    return this.isAllHere(laptop, ours) && covers(status.counts, ours) ? 'differs' : 'catching-up';
  }

  #isRecent(at: number): boolean {
    return at >= this.#cutOffAt && at > this.#now() - SILENT_MS;
  }
}
