// What is printed: the client's report, the guests' cards, the raffle's slips and the chart.
import type { PrizePlan } from '../requests/prize-plan.ts';
import type { Rules } from '../requests/settings.ts';
import type { Logo } from '../show.ts';
import type { TreasurerPaper } from './donations.ts';
import type { Strategy } from './odds.ts';
import type { FinalPlace, Prize } from './prizes.ts';
import type { Standing, TeamStanding } from './standings.ts';

export interface Total extends Standing {
  /** `null` if there is no raffle. */
  readonly tickets: number | null;
  readonly prizes: readonly string[];
  readonly final: Pick<FinalPlace, 'place' | 'chips'> | null;
}

export interface Honour {
  /** "First place", "Raffle", "Biggest win". */
  readonly title: string;
  readonly names: readonly string[];
  /** "4,250 chips", or nothing. */
  readonly feat: string;
  readonly prize: Prize | null;
}

export interface ChipLine {
  readonly name: string;
  readonly points: readonly (readonly [at: number, chips: number])[];
}

interface Letterhead {
  readonly title: string;
  readonly logo: Logo | null;
}

export interface Report extends Letterhead {
  readonly kind: 'report';
  readonly provisional: boolean;
  readonly startedAt: number;
  readonly printedAt: number;
  readonly plan: PrizePlan;
  readonly rounds: number;
  readonly hands: number;
  readonly sponsors: readonly Logo[];
  readonly donors: readonly string[];
  readonly money: TreasurerPaper | null;
  /** Chips that were taken out and never counted, and by how many guests. */
  readonly uncounted: { readonly chips: number; readonly guests: number };
  readonly notGiven: readonly string[];
  readonly honours: readonly Honour[];
  readonly final: readonly FinalPlace[] | null;
  readonly leaders: readonly ChipLine[];
  readonly totals: readonly Total[];
  readonly teams: readonly TeamStanding[];
}

export interface GuestCards extends Letterhead {
  readonly kind: 'cards';
  readonly guests: readonly (Pick<Standing, 'number' | 'name' | 'team'> & {
    readonly code: string | null;
  })[];
  /** Of the phones' page, as it was when they were printed. */
  readonly address: string | null;
}

export interface RaffleSlips extends Letterhead {
  readonly kind: 'slips';
  readonly guests: readonly (Pick<Standing, 'number' | 'name'> & { readonly tickets: number })[];
}

export interface StrategyCard extends Letterhead, Strategy {
  readonly kind: 'strategy';
  readonly rules: Rules;
}

/** Those that are made from the books. */
export type BookPaper = Report | GuestCards | RaffleSlips;
export type Paper = BookPaper | StrategyCard;
