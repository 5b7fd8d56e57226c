// The dealer's window and the projector share these words for a room round.
import type { RoomRoundView } from '../../electron/contract/room-round/views.ts';

/** Bets for the coming round are taken while the last one's results are still showing. */
export const isBetweenRounds = ({ phase }: RoomRoundView): boolean =>
  phase === 'betting' || phase === 'results';

export const totalsWords = (totals: readonly number[]): string => totals.join(' and ');

/** With no hand left to beat, the dealer stops short of 17, and the total decides nothing. */
export function dealersOutcomeWords({ dealer, groups }: RoomRoundView): string {
  if (dealer.blackjack) return 'Dealer has blackjack';
  if (dealer.bust) return 'Dealer busts';
  if (dealer.total >= 17) return `Dealer stands on ${dealer.total}`;
  return groups.some(({ position }) => position === 'blackjack') ? 'Blackjack' : 'Round over';
}
