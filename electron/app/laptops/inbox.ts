import type { Stretch } from '../../contract/laptops/laptop-network.ts';
import { ofKind } from '../../core/records/record.ts';
import { covers, type Counts, type Position, type Update } from '../../evening/updates.ts';

/**
 * Records in a batch. A press waits for one, at about 35 ms a hundred. Each rewrites much the same
 * index pages whatever its size, so a laptop that is far behind takes a share of all that is waiting.
 */
const BATCH = { least: 100, most: 400, share: 0.2, characters: 1_500_000 };

export interface Received extends Position {
  readonly update: Update;
}

interface Waiting {
  readonly page: number;
  readonly text: string;
  update?: Update;
}

export const countsAfter = (counts: Counts, batch: readonly Position[]): Counts => ({
  ...counts,
  ...Object.fromEntries(batch.map(({ log, place }) => [log, place + 1])),
});

/** Updates that have arrived. Pages arrive in any order, so each waits for what its laptop had seen. */
export class Inbox {
  /** Updates are filed by log, and then by place. */
  readonly #waiting = new Map<string, Map<number, Waiting>>();

  add({ document, from, updates }: Stretch): void {
    const [log = '', page = ''] = document.split('/');
    const places = this.#waiting.get(log) ?? new Map<number, Waiting>();
    for (const [at, text] of updates.entries())
      places.set(Number(page) + from + at, { page: Number(page), text });
    this.#waiting.set(log, places);
  }

  /** Gives the next few updates whose turn has come. */
  next(stored: Counts): Received[] {
    this.#dropStored(stored);
    const counts = { ...stored };
    const batch: Received[] = [];
    const waiting = [...this.#waiting.values()].reduce((sum, { size }) => sum + size, 0);
    const limit = Math.min(BATCH.most, Math.max(BATCH.least, BATCH.share * waiting));
    for (let [size, characters] = [0, 0]; size < limit && characters < BATCH.characters;) {
      const next = this.#first(counts);
      if (!next) break;
      const { log, place, update } = next;
      batch.push(next);
      counts[log] = place + 1;
      size += Math.max(1, update.records.length);
      characters += this.#waiting.get(log)?.get(place)?.text.length ?? 0;
      // The batch ends here, since later updates are judged by what this one says of the laptops.
      if (ofKind(update.records, 'edit').some(({ field }) => field === 'hub' || field === 'laptop'))
        break;
    }
    return batch;
  }

  /** Says whether another update's turn comes once this batch is stored. */
  hasMoreAfter(batch: readonly Received[], stored: Counts): boolean {
    return this.#first(countsAfter(stored, batch)) !== undefined;
  }

  #first(counts: Counts): Received | undefined {
    for (const [log, places] of this.#waiting) {
      const place = counts[log] ?? 0;
      const waiting = places.get(place);
      if (!waiting) continue;
      const update = (waiting.update ??= JSON.parse(waiting.text) as Update);
      if (covers(counts, update.after)) return { log, page: waiting.page, place, update };
    }
    return undefined;
  }

  #dropStored(counts: Counts): void {
    for (const [log, places] of this.#waiting) {
      for (const place of places.keys()) if (place < (counts[log] ?? 0)) places.delete(place);
      if (places.size === 0) this.#waiting.delete(log);
    }
  }
}
