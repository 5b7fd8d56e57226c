// Movement and sound both come from what has changed between one view of the round and the next.
import type { RoomRoundView } from '../../../electron/contract/room-round/views.ts';
import type { Sound } from '../sound/sounds.ts';

export type RoundChange =
  | 'room-card'
  | 'next-card-laid'
  | 'next-card-turned'
  | 'dealer-card'
  | 'hole-card-turned'
  | 'bet'
  | 'blackjack'
  | 'dealer-busts'
  | 'paid'
  | 'taken';

export const SOUND_OF: Record<RoundChange, Sound> = {
  'room-card': 'card',
  'next-card-laid': 'card',
  'next-card-turned': 'turn',
  'dealer-card': 'card',
  'hole-card-turned': 'turn',
  bet: 'bet',
  blackjack: 'fanfare',
  'dealer-busts': 'fanfare',
  paid: 'win',
  taken: 'taken',
};

/** The run's next card lies face down while anybody may yet take it. */
export const showsNextCard = ({ phase, groups }: RoomRoundView): boolean =>
  phase === 'deciding' ||
  (phase === 'drawing' && groups.some(({ position }) => position === 'drawing'));

export const hasBlackjack = ({ groups }: RoomRoundView): boolean =>
  groups.some(({ position }) => position === 'blackjack');

const countDealerCards = ({ dealer }: RoomRoundView): number =>
  dealer.cards.length + Number(dealer.holeCardDown);

export function* findRoundChanges(
  before: RoomRoundView,
  now: RoomRoundView,
): Generator<RoundChange> {
  const isSameRound = now.number === before.number;
  if (now.next.staked > before.next.staked) yield 'bet';

  if (now.cards.length === (isSameRound ? before.cards.length : 0) + 1)
    yield showsNextCard(before) ? 'next-card-turned' : 'room-card';
  if (!isSameRound) return;
  if (showsNextCard(now) && (!showsNextCard(before) || now.cards.length > before.cards.length))
    yield 'next-card-laid';

  if (countDealerCards(now) === countDealerCards(before) + 1) yield 'dealer-card';
  else if (before.dealer.holeCardDown && now.dealer.cards.length === 2) yield 'hole-card-turned';

  if (hasBlackjack(now) && !hasBlackjack(before)) yield 'blackjack';
  if (!now.results || before.results) return;
  if (now.results.won > 0) yield now.dealer.bust ? 'dealer-busts' : 'paid';
  else if (now.results.lost > 0) yield 'taken';
}
