// A number for each topic that changes when the topic does, so that a page knows when to ask again.
import type { Evening } from '../core/evening.ts';
import type { Topic } from '../core/feature.ts';
import { isOverdrawn } from '../core/guests/guest.ts';
import { kindsOf } from '../core/kinds.ts';
import { isWinnings, type Balances } from '../core/ledger.ts';
import { isRoundRecord } from '../core/records/rounds.ts';
import type { Commit } from './store.ts';

/** One count serves all evenings, so that no revision of a restored evening equals one from before. */
let latestRevision = 0;

export class Revisions {
  /** What every topic that has not been revised since stands at. */
  #base = ++latestRevision;
  readonly #revised = new Map<Topic, number>();

  /** Changes when any of these topics does. */
  of(...topics: readonly Topic[]): number {
    return Math.max(this.#base, ...topics.map((topic) => this.#revised.get(topic) ?? 0));
  }

  revise(...topics: readonly Topic[]): void {
    const revision = ++latestRevision;
    for (const topic of [...topics, 'anything' as const]) this.#revised.set(topic, revision);
  }

  /** `balances` are those that the commit changes, as they will be. The guests must not have been told of it yet. */
  noteCommit({ before, after, rows }: Commit, balances: ReadonlyMap<string, Balances>): void {
    if (!before?.open) return void (this.#base = ++latestRevision);
    const entries = rows.commands.flatMap((command) => command.entries);
    const stored = {
      guests:
        rows.guests.length > 0 ||
        [...balances].some(([id, { purse }]) => isOverdrawn(before.guests.get(id)) !== purse < 0),
      chips: balances.size > 0,
      results:
        rows.records.some(isRoundRecord) ||
        entries.some(({ from, to }) => isWinnings(from) || isWinnings(to)),
      records: rows.records.length > 0,
      history:
        rows.rounds.length + rows.records.length > 0 || rows.commands.some(({ noted }) => noted),
    };
    const parts = kindsOf(after).filter(
      (part): part is keyof Evening & Topic => after[part] !== before[part],
    );
    this.revise(...parts, ...kindsOf(stored).filter((topic) => stored[topic]));
  }
}
