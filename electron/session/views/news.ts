import type { TableEvent } from '../../contract/felt-view.ts';
import type { Table } from '../table.ts';

/** What the latest press did, for windows that show it happening. */
export interface News {
  readonly press: string | null;
  readonly events: readonly TableEvent[];
  /** How many of the round's inputs the room had seen before it; `null` if it added none. */
  readonly seen: number | null;
}

export const NO_NEWS: News = { press: null, events: [], seen: null };

export function newsOf(
  press: string,
  before: Table,
  { round }: Table,
  events: readonly TableEvent[],
): News {
  if (!round || round === before.round || events.includes('undone'))
    return { press, events, seen: null };
  return { press, events, seen: round.id === before.round?.id ? before.round.inputs.length : 0 };
}
