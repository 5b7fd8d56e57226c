import { hasDoubledOrSplit, type Box } from './box.ts';
import { dealerBlackjack, missedBlackjack } from './felt.ts';
import { isBlackjack, isBust, totalOf, type Hand, type Stake } from './hand.ts';
import { isOver, type Round } from './round.ts';
import type { Rules } from './rules.ts';

export const OUTCOMES = [
  'blackjack',
  'even-money',
  'win',
  'push',
  'lose',
  'bust',
  'surrender',
  // Against a blackjack that takes opening bets only: a box's first hand, and each of its others.
  'original-bet-lost',
  'returned',
] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const INSURANCE_PAYS = 2;

const ODDS: Record<Rules['blackjackPays'], readonly [wins: number, per: number]> = {
  '2:1': [2, 1],
  '3:2': [3, 2],
  '6:5': [6, 5],
  '1:1': [1, 1],
};

/** A fraction of a chip goes to the guest. */
export function blackjackWinnings(bet: number, rules: Rules): number {
  const [wins, per] = ODDS[rules.blackjackPays];
  const odd = bet % per;
  return ((bet - odd) / per) * wins + Math.ceil((odd * wins) / per);
}

/** How a hand has fared, as soon as nothing can change it; until then `null`. */
export function outcomeOf(round: Round, box: Box, hand: Hand): Outcome | null {
  if (hand.closedBy === 'even-money') return 'even-money';
  // Had the dealer's blackjack been seen, nobody would have surrendered, doubled or split.
  const missed = missedBlackjack(round);
  if (hand.closedBy === 'surrender') return missed ? 'lose' : 'surrender';

  const dealerHasIt = dealerBlackjack(round);
  if (isBlackjack(hand)) {
    if (dealerHasIt === 'possible') return null;
    return dealerHasIt === 'yes' ? 'push' : 'blackjack';
  }
  if ((missed || round.rules.originalBetsOnly) && hasDoubledOrSplit(box)) {
    if (dealerHasIt === 'possible') return null;
    if (dealerHasIt === 'yes') return hand === box.hands[0] ? 'original-bet-lost' : 'returned';
  }
  if (isBust(hand.cards)) return 'bust';
  if (dealerHasIt === 'yes') return 'lose';
  if (!isOver(round)) return null;

  if (isBust(round.dealer)) return 'win';
  const lead = totalOf(hand.cards).best - totalOf(round.dealer).best;
  if (lead === 0) return 'push';
  return lead > 0 ? 'win' : 'lose';
}

/** What a stake gains, or loses if negative. */
export function netOf({ bet, extra }: Stake, outcome: Outcome, rules: Rules): number {
  switch (outcome) {
    case 'blackjack':
      return blackjackWinnings(bet, rules);
    case 'even-money':
    case 'win':
      return bet + extra;
    case 'push':
    case 'returned':
      return 0;
    case 'surrender':
      return Math.ceil(bet / 2) - bet;
    case 'original-bet-lost':
      return -bet;
    case 'lose':
    case 'bust':
      return -(bet + extra);
  }
}

/** What a box's insurance gains or loses; `null` if it has none, or while it is still open. */
export function insuranceNet(round: Round, { insurance }: Box): number | null {
  const dealerHasIt = dealerBlackjack(round);
  if (!insurance || dealerHasIt === 'possible') return null;
  return dealerHasIt === 'yes' ? insurance * INSURANCE_PAYS : -insurance;
}

export interface Result {
  readonly box: number;
  /** The hand's place in its box, from 0; `null` for the box's insurance. */
  readonly hand: number | null;
  readonly guest: string;
  /** The stake was a backer's. */
  readonly behind: boolean;
  readonly staked: number;
  readonly outcome: Outcome;
  readonly net: number;
}

/** One result for every stake and every insurance bet of a finished round. */
export function settle(round: Round): Result[] {
  const results: Result[] = [];
  for (const box of round.boxes) {
    for (const [place, hand] of box.hands.entries()) {
      const outcome = outcomeOf(round, box, hand);
      if (!outcome) throw new Error('A round cannot be settled before it is over');
      for (const stake of hand.stakes) {
        const [staked, net] = [stake.bet + stake.extra, netOf(stake, outcome, round.rules)];
        results.push({
          box: box.number,
          hand: place,
          guest: stake.guest,
          behind: stake.guest !== box.guest,
          staked,
          outcome,
          net,
        });
      }
    }
    const net = insuranceNet(round, box);
    if (box.insurance && net !== null) {
      const { number, guest, insurance: staked } = box;
      const outcome = net > 0 ? 'win' : 'lose';
      results.push({ box: number, hand: null, guest, behind: false, staked, outcome, net });
    }
  }
  return results;
}
