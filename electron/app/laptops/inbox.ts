import type { Stretch } from '../../contract/laptop-network.ts';
import { countsAfter, type Received } from '../../evening/live/following.ts';
import { covers, type Live } from '../../evening/live/live.ts';
import { authorOf, type Update } from '../../evening/live/update.ts';
import { takesOver } from './jobs.ts';

/**
 * Records in a batch. A press waits for one, at about 35 ms a hundred. Each rewrites much the same
 * index pages whatever its size, so a laptop that is far behind takes a share of all that is waiting.
 */
const BATCH = { least: 100, most: 400, share: 0.2 };

/** Updates that have arrived. Documents arrive in any order, so each waits for what its laptop had seen. */
export class Inbox {
  readonly #waiting = new Map<string, Map<number, { text: string; update?: Update }>>();

  add({ document, from, updates }: Stretch): void {
    const places = this.#waiting.get(document) ?? new Map();
    for (const [at, text] of updates.entries()) places.set(from + at, { text });
    this.#waiting.set(document, places);
  }

  /** The next few whose turn has come. */
  next(live: Live): Received[] {
    this.#dropStored(live);
    const counts = { ...live.counts };
    const batch: Received[] = [];
    const waiting = [...this.#waiting.values()].reduce((sum, { size }) => sum + size, 0);
    const limit = Math.min(BATCH.most, Math.max(BATCH.least, BATCH.share * waiting));
    for (let size = 0; size < limit;) {
      const next = this.#first(counts, live);
      if (!next) break;
      const { document, place, update } = next;
      batch.push(next);
      counts[document] = place + 1;
      size += Math.max(1, update.records.length);
      // Those that follow are judged by what this one says of the laptops.
      if (update.values.some(({ kind }) => kind === 'hub' || kind === 'member')) break;
    }
    return batch;
  }

  /** Whether the turn of another comes once these are stored. */
  hasMoreAfter(batch: readonly Received[], live: Live): boolean {
    return this.#first(countsAfter(live, batch), live) !== undefined;
  }

  #first(counts: Live['counts'], live: Live): Received | undefined {
    for (const [document, places] of this.#waiting) {
      const place = counts[document] ?? 0;
      const waiting = places.get(place);
      if (!waiting) continue;
      const update = (waiting.update ??= JSON.parse(waiting.text) as Update);
      const author = authorOf(document);
      const isKnown = live.values.member?.[author] ?? takesOver(update, author);
      if (isKnown && covers(counts, update.after))
        return { document, place, text: waiting.text, update };
    }
    return undefined;
  }

  #dropStored({ counts }: Live): void {
    for (const [document, places] of this.#waiting) {
      for (const place of places.keys()) {
        if (place >= (counts[document] ?? 0)) break;
        places.delete(place);
      }
      if (places.size === 0) this.#waiting.delete(document);
    }
  }
}
