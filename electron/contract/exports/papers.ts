// What is printed: the two reports, the guests' cards, the raffle's slips, the chart and the dinner tables' sheet.
import type { WiFi } from '../crowd/views.ts';
import type { Raised, TreasurerAccounts } from '../donations/views.ts';
import type { TableSheetFieldsByFeature } from '../feature-fields.ts';
import type { Standing, TeamStanding } from '../guests/standings.ts';
import type { Language } from '../languages.ts';
import type { PrizePlan, RankBy } from '../prizes/plan.ts';
import type { Feat, FinalPlace, Prize, PrizeFor } from '../prizes/views.ts';
import type { FeltColour, Logo } from '../show/show.ts';
import type { Strategy } from '../table/odds.ts';
import type { Rules } from '../table/rules.ts';

export interface Total extends Standing {
  /** `null` if there is no raffle. */
  readonly tickets: number | null;
  readonly prizes: readonly string[];
  readonly final: Pick<FinalPlace, 'place' | 'chips'> | null;
  /** Whether anybody played roulette that evening. */
  readonly wasRoulettePlayed: boolean;
}

export interface Honour {
  readonly for: PrizeFor;
  readonly names: readonly string[];
  /** A raffle is won with none. */
  readonly feat: Feat | null;
  readonly prize: Prize | null;
}

export interface ChipLine {
  readonly name: string;
  /** Chips that are still at the other games, and are drawn as the guest's. */
  readonly away: number;
  readonly points: readonly (readonly [at: number, chips: number])[];
}

interface Letterhead {
  readonly language: Language;
  readonly title: string;
  readonly logo: Logo | null;
}

export interface ReportHeading extends Letterhead {
  readonly felt: FeltColour;
  /** The firm that ran the evening is this laptop's setting, so it is added last. */
  readonly firm: string | null;
  readonly provisional: boolean;
  /** The names of the laptops that have not signed off. */
  readonly missing: readonly string[];
  readonly startedAt: number;
  readonly printedAt: number;
}

export interface ReportStanding extends Pick<Standing, 'rank' | 'name' | 'team' | 'handsPlayed'> {
  /** The score is `null` if it would show what a donor had bought. */
  readonly score: number | null;
  readonly away: number;
}

/** The client's report can be forwarded unread: it holds only what the room was shown, or a donor has agreed to. */
export interface ClientPaper extends ReportHeading {
  readonly kind: 'report';
  readonly plan: Pick<PrizePlan, 'rankBy' | 'teamsBy'>;
  readonly came: number;
  /** Of blackjack. */
  readonly rounds: number;
  readonly spins: number;
  readonly hands: number;
  readonly raised: Raised | null;
  readonly thanked: readonly string[];
  readonly sponsors: readonly Logo[];
  readonly prizeDonors: readonly string[];
  readonly honours: readonly Honour[];
  readonly final: readonly FinalPlace[] | null;
  readonly chart: { readonly by: RankBy; readonly lines: readonly ChipLine[] };
  /** Only guests who played have a standing here. */
  readonly standings: readonly ReportStanding[];
  readonly teams: readonly TeamStanding[];
}

export interface TreasurerPaper extends ReportHeading {
  readonly kind: 'treasurer';
  readonly money: TreasurerAccounts;
  readonly absent: number;
  /** Chips that were taken out and never counted, and by how many guests. */
  readonly uncounted: { readonly chips: number; readonly guests: number };
  readonly notGiven: readonly string[];
}

export interface GuestCards extends Letterhead {
  readonly kind: 'cards';
  readonly guests: readonly (Pick<Standing, 'number' | 'name' | 'team'> & {
    readonly code: string | null;
  })[];
  /** The phones' page had this address when the cards were printed. */
  readonly address: string | null;
  /** While guests' phones are off, a code is only for staff to scan. */
  readonly isForPhones: boolean;
}

export interface RaffleSlips extends Letterhead {
  readonly kind: 'slips';
  readonly guests: readonly (Pick<Standing, 'number' | 'name'> & { readonly tickets: number })[];
}

export interface StrategyCard extends Letterhead, Strategy {
  readonly kind: 'strategy';
  readonly rules: Rules;
}

export interface TableSheet extends Letterhead, TableSheetFieldsByFeature {
  readonly kind: 'table-sheet';
  readonly wifi: WiFi | null;
  readonly address: string;
  readonly needsCodes: boolean;
  readonly isForChips: boolean;
  readonly hasRoulette: boolean;
  readonly blackjackPays: Rules['blackjackPays'];
}

/** These papers are made from the books. */
export type BookPaper = ClientPaper | TreasurerPaper | GuestCards | RaffleSlips;
export type Paper = BookPaper | StrategyCard | TableSheet;
