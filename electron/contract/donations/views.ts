import { counted } from '../figures.ts';
import { money, type Currency } from '../money.ts';
import type { Cause, Offer, Package } from './cause.ts';

export const PAID_BY = ['cash', 'card', 'transfer', 'cheque'] as const;
export const WAYS_TO_PAY = [...PAID_BY, 'pledge'] as const;

export type WayToPay = (typeof WAYS_TO_PAY)[number];
export type PaidBy = (typeof PAID_BY)[number];

export const WAY_NAMES: Record<WayToPay, string> = {
  cash: 'Cash',
  card: 'Card',
  transfer: 'Bank transfer',
  cheque: 'Cheque',
  pledge: 'Pledge',
};

export const paidWords = (way: PaidBy): string =>
  `${way === 'cash' ? 'in' : 'by'} ${WAY_NAMES[way].toLowerCase()}`;

/** "2,000 chips and 2 tickets", or nothing. */
export const boughtWords = ({ chips, tickets }: Omit<Package, 'amount'>): string =>
  [chips > 0 && counted(chips, 'chip'), tickets > 0 && counted(tickets, 'ticket')]
    .filter(Boolean)
    .join(' and ');

/** An amount buys at the rate of the largest package that it would pay for, or else of the smallest. */
export function packageFor(amount: number, packages: readonly Package[]): Package {
  const byPrice = [...packages].sort((a, b) => a.amount - b.amount);
  const like = byPrice.filter((offer) => offer.amount <= amount).pop() ?? byPrice[0];
  const share = (what: 'chips' | 'tickets'): number =>
    like ? Math.floor((like[what] * amount) / like.amount) : 0;
  return { amount, chips: share('chips'), tickets: share('tickets') };
}

/** So large an amount may be a slip of the finger, which the room would see on the projector. */
export const isSurprising = (amount: number, packages: readonly Package[]): boolean =>
  amount >= 10 * Math.max(5000, ...packages.map((offer) => offer.amount));

export const pledgeWords = ({ countsPledges }: Pick<Cause, 'countsPledges'>): string =>
  countsPledges ? 'including pledges' : 'not counting unpaid pledges';

/** `pledged` is still owed: what has been paid of a pledge stands under the way that it was paid. */
export type Takings = Readonly<Record<PaidBy | 'pledged', number>>;

export const NO_TAKINGS: Takings = { cash: 0, card: 0, transfer: 0, cheque: 0, pledged: 0 };

/** Transfers and cheques are left out of an evening that had none. */
export const waysInUse = (all: readonly Takings[]): PaidBy[] =>
  PAID_BY.filter(
    (way) => way === 'cash' || way === 'card' || all.some((takings) => takings[way] !== 0),
  );

/** The total as the room is told it. */
export interface Raised extends Pick<
  Cause,
  'title' | 'currency' | 'goal' | 'countsPledges' | 'runningTotal'
> {
  readonly total: number;
}

/** Gifts that guests pledged on their phones, and that staff have confirmed. Nothing says whose they are. */
export interface Gifts {
  readonly count: number;
  readonly amount: number;
}

/** The dealer's window has this only while the evening raises money. */
export interface FundraisingView extends Cause, Takings {
  readonly total: number;
  /** Some donation has not been reversed. The currency is then fixed, and the switch stays on. */
  readonly hasDonations: boolean;
  readonly pledgesOwed: number;
  /** This laptop's cash box has been counted, so takes no more payments of pledges. */
  readonly isCounted: boolean;
}

/** A sponsor, who is no guest, has no number. `null` is nobody in particular. */
export type Donor = { readonly number: number | null; readonly name: string } | null;

/** All or part of a pledge. */
export interface PaymentRow {
  readonly id: string;
  readonly at: number;
  readonly way: PaidBy;
  readonly amount: number;
}

export interface DonationRow extends Package {
  readonly id: string;
  readonly at: number;
  readonly donor: Donor;
  readonly currency: Currency;
  readonly way: WayToPay;
  readonly payments: readonly PaymentRow[];
  /** What is owed is negative if two laptops have each recorded the same payment. */
  readonly owed: number;
  readonly reversed: boolean;
  /** Whether the donor may be thanked by name, which is the same for all of their donations. */
  readonly named: boolean;
  readonly note: string;
}

/** What stands in the way of simply taking back what a donation bought. */
export interface ReversalDoubts {
  /** `null` if the guest still has all the chips. */
  readonly chipsLeft: number | null;
  /** The guest has won these prizes in the raffle. The list is empty unless the donation bought tickets. */
  readonly prizes: readonly string[];
}

/** One laptop's money in one currency. */
export interface CashBox extends Takings {
  /** `null` for pledges that were paid after the count or the close, straight to the treasurer. */
  readonly laptop: number | null;
  /** Whose box it is, if it is a staff device's. `laptop` is then that device's number. */
  readonly volunteer: string | null;
  readonly currency: Currency;
  readonly counted: number | null;
}

/** A line of the treasurer's list. A reversal is negative, so that every column adds up. */
export interface TreasurerLine extends Package, Takings {
  /** The line is about this donation, counting from the first. The opening amount has no number. */
  readonly number: number | null;
  readonly at: number;
  readonly laptop: number | null;
  /** As in a cash box. */
  readonly volunteer: string | null;
  readonly entry: string;
  readonly donor: Donor;
  readonly currency: Currency;
  readonly status: '' | 'Reversed' | 'Paid' | 'Still owed' | 'Overpaid';
  readonly note: string;
}

export interface TreasurerAccounts extends Raised, Takings, Pick<Cause, 'opening'> {
  readonly boxes: readonly CashBox[];
  readonly owed: readonly (Pick<DonationRow, 'donor' | 'amount' | 'owed' | 'currency'> & {
    readonly number: number;
  })[];
  readonly lines: readonly TreasurerLine[];
}

export function differenceWords({ counted: found, cash, currency }: CashBox): string {
  if (found === null) return '';
  if (found === cash) return 'None';
  return `${money(Math.abs(found - cash), currency)} ${found > cash ? 'over' : 'short'}`;
}

declare module '../feature-fields.ts' {
  interface DealerFieldsByFeature {
    /** `null` unless the evening raises money and this laptop's job is to take it. */
    readonly fundraising: FundraisingView | null;
    /** A cause has been set up, so switching it on asks nothing. */
    readonly hasCause: boolean;
  }
  interface ProjectorFieldsByFeature {
    readonly raised: Raised | null;
    /** All of the evening's so far, so that a page knows a new one by the rise. */
    readonly gifts: Gifts | null;
  }
  interface RoomFieldsByFeature {
    readonly raised: Raised | null;
  }
  interface TableSheetFieldsByFeature {
    /** `null` unless the evening raises money. */
    readonly cause: Offer | null;
  }
}
