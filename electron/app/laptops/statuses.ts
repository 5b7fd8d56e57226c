import type { LaptopRow } from '../../contract/views/laptops.ts';
import { covers, type Counts } from '../../evening/live/live.ts';
import type { MessageOf } from './messages.ts';

export type Status = MessageOf<'status'>;

/** A laptop gives its status every second. */
const SILENT_MS = 3500;

/** What each other laptop last said of itself, timed by this laptop's own clock. */
export class Statuses {
  readonly #now: () => number;
  readonly #latest = new Map<string, { at: number; status: Status; earlier: Counts }>();
  /** This laptop's own counts, as it last gave them and the time before. */
  #given: readonly [latest: Counts, earlier: Counts] = [{}, {}];

  #cutOffAt = -Infinity;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** What was heard before no longer stands. */
  cutOff(): void {
    this.#cutOffAt = this.#now();
  }

  give({ counts }: Status): void {
    this.#given = [counts, this.#given[0]];
  }

  hear(laptop: string, status: Status): void {
    const earlier = (this.of(laptop) ?? status).counts;
    this.#latest.set(laptop, { at: this.#now(), status, earlier });
  }

  msSilent(laptop: string): number | null {
    const heard = this.#latest.get(laptop);
    return heard ? this.#now() - heard.at : null;
  }

  /** Unless it has gone silent. */
  of(laptop: string): Status | undefined {
    const heard = this.#latest.get(laptop);
    return heard && heard.at > Math.max(this.#cutOffAt, this.#now() - SILENT_MS)
      ? heard.status
      : undefined;
  }

  /** Each side is allowed what is still on its way, or a busy room would never be up to date. */
  stateOf(laptop: string, ours: Counts): LaptopRow['state'] {
    const status = this.of(laptop);
    if (!status) return 'silent';
    const isLevel =
      covers(status.counts, this.#given[1]) &&
      covers(ours, this.#latest.get(laptop)?.earlier ?? {});
    return isLevel ? 'up-to-date' : 'catching-up';
  }
}
