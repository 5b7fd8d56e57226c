import type { Settings } from '../contract/settings.ts';
import { CHIP_SETS } from '../contract/show/chip-sets.ts';
import type { Show } from '../contract/show/show.ts';
import { PRESETS } from '../games/blackjack/rules.ts';
import type { Crowd } from './crowd/crowd.ts';
import type { Donations } from './donations/donations.ts';
import type { Edits } from './edits/edits.ts';
import type { GuestBook } from './guests/guest-book.ts';
import type { Live } from './live/live.ts';
import type { Prizes } from './prizes/prizes.ts';
import type { Order } from './running-order/order.ts';
import type { Table } from './table/table.ts';

/** A guest on the waiting list. */
export interface Waiting {
  readonly guest: string;
  /** Rounds at a box of their own, as of joining. */
  readonly played: number;
}

/** This laptop's copy of an evening. */
export interface Evening {
  readonly id: string;
  readonly open: boolean;
  /** The laptop that started the evening has the number 1. */
  readonly ownLaptop: { readonly id: string; readonly number: number };
  readonly table: Table;
  readonly settings: Settings;
  readonly show: Show;
  readonly prizes: Prizes;
  readonly order: Order;
  readonly guests: GuestBook;
  readonly donations: Donations;
  readonly crowd: Crowd;
  readonly edits: Edits;
  /** In the order of joining. */
  readonly queue: readonly Waiting[];
  readonly live: Live | null;
  /** Whether this laptop is the hub, or was when the evening was last live. `null` if it never has been. */
  readonly main: boolean | null;
}

export const DEFAULT_SETTINGS: Settings = {
  title: 'Casino Night',
  startingChips: 1000,
  minBet: 25,
  maxBet: 500,
  cutCard: 75,
  rules: PRESETS['fun-casino'],
  realCards: false,
  behind: false,
  turnHands: 0,
};

export const DEFAULT_SHOW: Show = {
  scene: 'table',
  felt: 'green',
  leaders: true,
  smallPrint: true,
  hints: 'nobody',
  chances: false,
  breakMessage: 'Back in a few minutes',
  logo: null,
  sponsors: [],
  chips: CHIP_SETS.British,
};

/** Whether this is the one laptop that gives the prizes. */
export const isMain = ({ main, ownLaptop }: Evening): boolean => main ?? ownLaptop.number === 1;

/** A further table, which only a file brings together with the rest. */
export const isApart = (evening: Evening): boolean => !evening.live && !isMain(evening);
