import { isBlackjack, type Hand } from './hand.ts';
import type { Rules } from './rules.ts';

export interface OpeningBet {
  /** The number printed on the felt, 1 to 7. */
  readonly box: number;
  readonly guest: string;
  readonly amount: number;
  /** Other guests who bet on this one's cards. */
  readonly backers?: readonly { readonly guest: string; readonly amount: number }[];
}

export interface Box {
  readonly number: number;
  /** The seated guest, who takes every decision. */
  readonly guest: string;
  readonly openingBet: number;
  /** In the order of play. */
  readonly hands: readonly Hand[];
  /** The chips on insurance: `null` until the box has answered, 0 if it took none. */
  readonly insurance: number | null;
}

export const openBox = ({ box, guest, amount, backers = [] }: OpeningBet): Box => ({
  number: box,
  guest,
  openingBet: amount,
  hands: [
    {
      cards: [],
      stakes: [{ guest, amount }, ...backers].map((each) => ({
        guest: each.guest,
        bet: each.amount,
        extra: 0,
      })),
      fromSplit: false,
      closedBy: null,
    },
  ],
  insurance: null,
});

export const mostInsurance = (box: Box): number => Math.floor(box.openingBet / 2);

export const mayTakeEvenMoney = (box: Box, rules: Rules): boolean =>
  rules.evenMoney && box.hands.some(isBlackjack);

/** Under an ace, whether this box has a choice that it has not yet made. */
export const owesInsuranceAnswer = (box: Box, rules: Rules): boolean =>
  box.insurance === null && (mostInsurance(box) > 0 || mayTakeEvenMoney(box, rules));

export const hasDoubledOrSplit = ({ hands }: Box): boolean =>
  hands.length > 1 || hands.some((hand) => hand.closedBy === 'double');

/** What a stake adds when the seated guest doubles for `extra`: the same share, rounded down. */
export const shareOfDouble = (box: Box, bet: number, extra: number): number =>
  Number((BigInt(bet) * BigInt(extra)) / BigInt(box.openingBet));
