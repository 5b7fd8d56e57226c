import { hash } from 'node:crypto';
import type { StoredUpdates } from '../../evening/updates.ts';

/** Ids are taken a few at a time, so that a press does not wait for a whole evening's. */
const IDS_AT_A_TIME = 2000;

/** One short text for a set of records, whatever their order. Two laptops that have the same one are up to date. */
export class Digest {
  readonly #updates: StoredUpdates;
  readonly #evening: string;
  #place = 0;
  #sum = 0n;

  constructor(updates: StoredUpdates, evening: string) {
    [this.#updates, this.#evening] = [updates, evening];
  }

  get text(): string {
    return this.#sum.toString(36);
  }

  /** Takes in some of the records that have been stored since. Gives whether that was all of them. */
  catchUp(): boolean {
    const { ids, place } = this.#updates.idsSince(this.#evening, this.#place, IDS_AT_A_TIME);
    for (const id of ids) this.#sum ^= hash('sha256', id, 'buffer').readBigUInt64BE();
    this.#place = place;
    return ids.length < IDS_AT_A_TIME;
  }
}
