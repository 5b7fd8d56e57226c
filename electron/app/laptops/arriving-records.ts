// Other laptops' records are applied as a merged file's would be. One that cannot be is set aside, never dropped.
import { Refused } from '../../contract/refusal.ts';
import { isAccepted } from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import { laptopNameOf } from '../../core/laptops/members.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import type { SetAsideReason } from '../../core/records/stored-records.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { batchKey } from '../../features/laptops/set-aside.ts';
import type { Log } from '../../storage/log.ts';
import { authorshipCheck } from '../../sync/authorship.ts';
import type { Received } from './inbox.ts';

interface Arrival {
  readonly log: string;
  readonly laptop: string;
  readonly records: readonly EveningRecord[];
}

const isFullDisk = (error: unknown): boolean =>
  error instanceof Refused && error.code === 'not-saved';

export class ArrivingRecords {
  readonly #writer: EveningWriter;
  readonly #eveningId: string;
  readonly #log: Log;

  constructor(writer: EveningWriter, evening: string, log: Log) {
    [this.#writer, this.#eveningId, this.#log] = [writer, evening, log];
  }

  /** Gives the records that were applied. Throws only if the disk will take nothing. */
  apply(batch: readonly Received[]): EveningRecord[] {
    const allowed = batch.flatMap(({ log, update: { from: laptop, offer, records } }) => {
      if (!offer) return this.#keepAllowed({ log, laptop, records });
      this.#setAside({ log, laptop, records }, 'offered');
      return [];
    });
    return this.#add(allowed, this.#log);
  }

  /** Tries the set-aside records again, since what has arrived meanwhile may be what they lacked. */
  retry(): EveningRecord[] {
    const { records: stored } = this.#writer.store;
    const due = stored
      .setAsideBatches(this.#eveningId)
      .filter(
        (batch) =>
          ['failed', 'not-allowed'].includes(batch.reason) &&
          !isAccepted(this.#evening, batchKey(batch)),
      );
    return due.flatMap((batch) => {
      const arrival = { ...batch, records: stored.setAside(this.#eveningId, batch) };
      return this.#add([batch.reason === 'failed' ? arrival : this.#keepAllowed(arrival)], null);
    });
  }

  get #evening(): Evening {
    return this.#writer.read(this.#eveningId, (evening) => evening);
  }

  #keepAllowed(arrival: Arrival): Arrival {
    const isAllowed = authorshipCheck(this.#evening, arrival.laptop, arrival.records);
    const refused = arrival.records.filter((record) => !isAllowed(record));
    const records = arrival.records.filter(isAllowed);
    this.#setAside({ ...arrival, records: refused }, 'not-allowed');
    return { ...arrival, records };
  }

  #setAside({ log, laptop, records }: Arrival, reason: SetAsideReason): void {
    if (records.length === 0) return;
    const { store } = this.#writer;
    store.atomically(() =>
      store.updates.setAside(this.#eveningId, { log, laptop, reason }, records),
    );
    this.#writer.revisions.revise('history');
  }

  /** Adds the records all together if they will go, and else one at a time. A retry has no `log`. */
  #add(arrivals: readonly Arrival[], log: Log | null): EveningRecord[] {
    const records = arrivals.flatMap((arrival) => arrival.records);
    try {
      if (records.length > 0)
        this.#writer.applyOwn({ type: 'add-records', records }, this.#eveningId);
      return records;
    } catch (error) {
      if (isFullDisk(error)) throw error;
      const singly = arrivals.flatMap((arrival) =>
        arrival.records.map((record) => ({ ...arrival, records: [record] })),
      );
      const [only] = singly;
      if (!only || singly.length > 1) return singly.flatMap((arrival) => this.#add([arrival], log));
      log?.warn(`Set aside a record from ${laptopNameOf(this.#evening, only.laptop)}`, error);
      this.#setAside(only, 'failed');
      return [];
    }
  }
}
