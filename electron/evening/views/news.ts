import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import { prizesGiven } from '../../features/prizes/prizes.ts';
import type { TableNews } from '../../features/table/views/beats.ts';

/** What has just happened, for windows that show it happening. It is not stored. */
export interface News extends TableNews {
  /** A prize has just been given, which the room has yet to see or is watching. */
  readonly prize: boolean;
  /** A past round that the room is being shown. */
  readonly replay: Change['replay'];
}

export const NO_NEWS: News = { events: [], seen: null, prize: false, replay: null };

/** Work at the door or the cashier leaves it alone, so that the room sees the cards or the draw out. */
export function newsAfter(news: News, before: Evening, after: Evening, change: Change): News {
  const { events, show } = change;
  if (events) {
    const [round, was] = [after.table?.round, before.table?.round];
    if (!round || round === was || events.includes('undone')) return { ...NO_NEWS, events };
    return { ...NO_NEWS, events, seen: round.id === was?.id ? was.inputs.length : 0 };
  }
  const more = prizesGiven(after.prizes) - prizesGiven(before.prizes);
  if (more !== 0) return { ...NO_NEWS, prize: more > 0 };
  // The hub's call to a prize's scene comes just after the prize itself.
  if (news.prize && !after.main && after.live?.calls !== before.live?.calls) return news;
  // A change of scene ends the news, or the cards would be dealt again on coming back to the table.
  if (change.replay || (show && show.scene !== before.show.scene))
    return { ...NO_NEWS, replay: change.replay };
  return news.replay && (show || change.replay === null) ? NO_NEWS : news;
}
