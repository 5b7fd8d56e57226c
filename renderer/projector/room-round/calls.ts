import { counted, figure } from '../../../electron/contract/figures.ts';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import type { RoomResults, RoomRoundView } from '../../../electron/contract/room-round/views.ts';
import type { Call } from '../../ui/closing.ts';
import { dealersOutcomeWords } from '../../ui/room-round-words.ts';
import type { Announcement } from '../table/announcement.ts';
import { hasBlackjack } from './round-changes.ts';

export function announceBetting(
  { round, minBet, maxBet }: SceneOf<'room-round'>,
  call: Call | null,
): Announcement {
  if (round.wasVoid) return { headline: 'Round void', detail: 'Every stake has been returned' };
  if (call?.closed) return { headline: call.words, detail: 'No more bets tonight' };
  return {
    headline: 'Place your bets',
    detail: `Bets from ${figure(minBet)} to ${figure(maxBet)}`,
  };
}

/** The result is `null` once the groups have something to tell. */
export function announcePlay({ round, events }: SceneOf<'room-round'>): Announcement | null {
  // Taking back a box's secret answer is nothing to announce. Taking back a card is.
  if (events.includes('undone') && ['dealing', 'drawing', 'dealer'].includes(round.phase))
    return { headline: 'Dealer’s correction', detail: 'That card is taken back' };
  if (round.phase === 'insurance') {
    return round.groups.some(({ totals }) => totals[0] === 21)
      ? { headline: 'Blackjack, against an ace', detail: 'Insure it, or take your chance' }
      : { headline: 'Insurance?', detail: 'Half your bet. It pays 2 to 1' };
  }
  if (round.phase !== 'dealing' && round.groups.length > 0) return null;
  return hasBlackjack(round)
    ? { headline: 'Blackjack', detail: 'For the whole room' }
    : { headline: 'No more bets', detail: 'Good luck, everyone' };
}

export function announceResults(
  round: RoomRoundView,
  { won, level, lost, net }: RoomResults,
): Announcement {
  const headline = dealersOutcomeWords(round);
  if (won === 0)
    return { headline, detail: lost === 0 ? 'A push for everybody' : 'No winners this time' };
  const winners =
    level + lost === 0 && won > 1 ? 'Everybody wins' : counted(won, 'guest wins', 'guests win');
  return { headline, detail: net > 0 ? `${winners} · The room is up ${figure(net)}` : winners };
}
