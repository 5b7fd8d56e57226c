import type { TableEvent } from '../../contract/table/felt-view.ts';
import type { Change } from '../change.ts';
import type { Evening } from '../evening.ts';
import type { Prizes } from '../prizes/prizes.ts';

/** What has just happened, for windows that show it happening. It is not stored. */
export interface News {
  /** What the dealer's latest command brought about. */
  readonly events: readonly TableEvent[];
  /** How many of the round's inputs the room had seen before it; `null` if it added none. */
  readonly seen: number | null;
  /** A prize has just been given, which the room has yet to see or is watching. */
  readonly prize: boolean;
  /** A past round that the room is being shown. */
  readonly replay: Change['replay'];
}

export const NO_NEWS: News = { events: [], seen: null, prize: false, replay: null };

export const prizesGiven = ({ draws, awards, podiums }: Prizes): number =>
  draws.length + awards.length + (podiums.guests?.revealed ?? 0) + (podiums.teams?.revealed ?? 0);

/** Work at the door or the cashier leaves it alone, so that the room sees the cards or the draw out. */
export function newsAfter(news: News, before: Evening, after: Evening, change: Change): News {
  const { events, table = before.table, show } = change;
  const { round } = table;
  if (events) {
    if (!round || round === before.table.round || events.includes('undone'))
      return { ...NO_NEWS, events };
    const seen = round.id === before.table.round?.id ? before.table.round.inputs.length : 0;
    return { ...NO_NEWS, events, seen };
  }
  const more = prizesGiven(after.prizes) - prizesGiven(before.prizes);
  if (more !== 0) return { ...NO_NEWS, prize: more > 0 };
  // The hub's call to a prize's scene comes just after the prize itself.
  if (news.prize && !after.main && after.live?.calls !== before.live?.calls) return news;
  // Or it would all be played again on coming back to the scene.
  if (change.replay || (show && show.scene !== before.show.scene))
    return { ...NO_NEWS, replay: change.replay };
  return news.replay && (show || change.replay === null) ? NO_NEWS : news;
}
