// The dealer's window and the projector share these words for a room round.
import type { RoomRoundView } from '../../electron/contract/room-round/views.ts';
import { m } from './messages.ts';
import { listWords } from './formats.ts';

/** Bets for the coming round are taken while the last one's results are still showing. */
export const isBetweenRounds = ({ phase }: RoomRoundView): boolean =>
  phase === 'betting' || phase === 'results';

export const totalsWords = (totals: readonly number[]): string => listWords(totals.map(String));

/** With no hand left to beat, the dealer stops short of 17, and the total decides nothing. */
export function dealersOutcomeWords({ dealer, groups }: RoomRoundView, words = m): string {
  if (dealer.blackjack) return words.common_dealer_has_blackjack();
  if (dealer.bust) return words.common_dealer_busts();
  if (dealer.total >= 17) return words.common_dealer_stands_on({ total: dealer.total });
  return groups.some(({ position }) => position === 'blackjack')
    ? words.common_blackjack()
    : words.common_round_over();
}
