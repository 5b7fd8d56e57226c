// Other laptops' records are applied as a merged file's would be. One that cannot be is set aside, never dropped.
import { Refused } from '../../contract/refusal.ts';
import { isAccepted } from '../../evening/decisions/decision.ts';
import { batchKey } from '../../evening/decisions/set-aside.ts';
import { nameOf } from '../../evening/live/members.ts';
import type { State } from '../../evening/state.ts';
import type { EveningRecord, SetAsideReason } from '../../evening/transfer/records/record.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { faultWords, type Log } from '../../storage/log.ts';
import type { Received } from './inbox.ts';
import { judgeOf } from './jobs.ts';

interface Arrival {
  readonly log: string;
  readonly laptop: string;
  readonly records: readonly EveningRecord[];
}

const isFullDisk = (error: unknown): boolean =>
  error instanceof Refused && error.code === 'not-saved';

export class Applier {
  readonly #writer: EveningWriter;
  readonly #evening: string;
  readonly #log: Log;

  constructor(writer: EveningWriter, evening: string, log: Log) {
    [this.#writer, this.#evening, this.#log] = [writer, evening, log];
  }

  /** Gives those that it applied. Throws only if the disk will take nothing. */
  apply(batch: readonly Received[]): EveningRecord[] {
    const allowed = batch.flatMap(({ log, update: { from: laptop, offer, records } }) => {
      if (!offer) return this.#judged({ log, laptop, records });
      this.#setAside({ log, laptop, records }, 'offered');
      return [];
    });
    return this.#add(allowed, (line) => this.#log.warn(line));
  }

  /** What has arrived since may be what they lacked. */
  retry(): EveningRecord[] {
    const { records: stored } = this.#writer.store;
    const due = stored
      .setAsideBatches(this.#evening)
      .filter(
        (batch) =>
          ['failed', 'not-allowed'].includes(batch.reason) &&
          !isAccepted(this.#state.evening, batchKey(batch)),
      );
    return due.flatMap((batch) => {
      const arrival = { ...batch, records: stored.setAside(this.#evening, batch) };
      return this.#add(
        [batch.reason === 'failed' ? arrival : this.#judged(arrival)],
        () => undefined,
      );
    });
  }

  get #state(): State {
    return this.#writer.read(this.#evening, (state) => state);
  }

  #judged(arrival: Arrival): Arrival {
    const isAllowed = judgeOf(this.#state.evening, arrival.laptop, arrival.records);
    const [records, refused] = [
      arrival.records.filter(isAllowed),
      arrival.records.filter((each) => !isAllowed(each)),
    ];
    this.#setAside({ ...arrival, records: refused }, 'not-allowed');
    return { ...arrival, records };
  }

  #setAside({ log, laptop, records }: Arrival, reason: SetAsideReason): void {
    if (records.length === 0) return;
    const { store } = this.#writer;
    store.atomically(() => store.updates.setAside(this.#evening, { log, laptop, reason }, records));
    this.#writer.revise('history');
  }

  /** All together if they will go, and else one at a time. */
  #add(arrivals: readonly Arrival[], warn: (line: string) => void): EveningRecord[] {
    const records = arrivals.flatMap((arrival) => arrival.records);
    try {
      if (records.length > 0) this.#writer.act({ type: 'add-records', records }, this.#evening);
      return records;
    } catch (error) {
      if (isFullDisk(error)) throw error;
      const singly = arrivals.flatMap((arrival) =>
        arrival.records.map((record) => ({ ...arrival, records: [record] })),
      );
      const [only] = singly;
      if (!only || singly.length > 1) return singly.flatMap((each) => this.#add([each], warn));
      warn(
        `Set aside a record from ${nameOf(this.#state.evening, only.laptop)}: ${faultWords(error)}`,
      );
      this.#setAside(only, 'failed');
      return [];
    }
  }
}
