// Movement and sound both come from what has changed between one picture of the felt and the next.
import type { BoxView, FeltView } from '../../../electron/contract/table/felt-view.ts';

export type FeltChange =
  | { readonly kind: 'dealer-card' | 'hole-card-turned' | 'bet' | 'paid' | 'taken' }
  /** `hand` counts from 0. A split's two halves are that hand and the next. */
  | { readonly kind: 'guest-card' | 'split'; readonly box: number; readonly hand: number };

export const cardsAt = ({ hands }: BoxView): number =>
  hands.reduce((count, { cards }) => count + cards.length, 0);

const stakedAt = ({ bet, hands, insurance, backers }: BoxView): number =>
  hands.length === 0
    ? backers.reduce((sum, { staked }) => sum + staked, bet)
    : hands.reduce((sum, hand) => sum + hand.bet + hand.extra, insurance?.amount ?? 0);

const netAt = ({ hands, insurance }: BoxView): number =>
  hands.reduce((sum, { result }) => sum + (result?.net ?? 0), insurance?.net ?? 0);

function* findBoxChanges(before: BoxView, now: BoxView): Generator<FeltChange> {
  const differs = now.hands.findIndex(
    ({ cards }, index) => cards.join() !== before.hands[index]?.cards.join(),
  );
  const where = { box: now.number, hand: Math.max(0, differs) };
  const split = before.hands.length > 0 && now.hands.length === before.hands.length + 1;
  if (split) yield { kind: 'split', ...where };
  else if (cardsAt(now) === cardsAt(before) + 1) yield { kind: 'guest-card', ...where };
  if (stakedAt(now) > stakedAt(before)) yield { kind: 'bet' };
  const won = now.hands.length > 0 ? netAt(now) - netAt(before) : 0;
  if (won !== 0) yield { kind: won > 0 ? 'paid' : 'taken' };
}

const countDealerCards = ({ dealer }: FeltView): number =>
  dealer.cards.length + Number(dealer.holeCardDown);

/** A correction is a plain cut: nothing in it is an event of the game. */
export function changesBetween(before: FeltView, now: FeltView): FeltChange[] {
  if (now.events.includes('undone')) return [];
  const sameRound = now.round === before.round;
  const changes = now.boxes.flatMap((box, index) => {
    const swept = { ...box, bet: 0, backers: [], hands: [], insurance: null };
    return [...findBoxChanges((sameRound && before.boxes[index]) || swept, box)];
  });
  if (sameRound && countDealerCards(now) === countDealerCards(before) + 1)
    changes.push({ kind: 'dealer-card' });
  else if (sameRound && before.dealer.holeCardDown && now.dealer.cards.length === 2) {
    changes.push({ kind: 'hole-card-turned' });
  }
  return changes;
}
