// Guests' phones: what they are shown, and what the two windows are shown of them.
import type { Move } from '../../games/blackjack/moves.ts';
import type { StatementLine } from '../history/views.ts';
import type { Leader, ProjectorView } from '../projector-view.ts';
import type { FeltColour } from '../show/show.ts';
import type { CardsView } from '../table/felt-view.ts';
import type { Rules } from '../table/rules.ts';

export const POINTS = { blackjack: 15, win: 10, push: 5, bestPlay: 2 } as const;

export interface PhoneBox {
  readonly number: number;
  readonly name: string | null;
  readonly hands: readonly (CardsView & { readonly toPlay: boolean })[];
  readonly net: number | null;
}

/** One table, as far as its projector has shown it. */
export interface PhoneTable {
  readonly number: number;
  readonly round: number;
  /** While it is `dealing`, cards are coming out on the projector that are not here yet. */
  readonly phase: 'betting' | 'dealing' | 'insurance' | 'playing' | 'results';
  readonly dealer: CardsView;
  readonly boxes: readonly PhoneBox[];
  /** `key` names this very decision, so that a late vote cannot count for the next. */
  readonly vote: {
    readonly key: string;
    readonly box: number;
    readonly moves: readonly Move[];
  } | null;
  readonly rules: Rules;
  readonly minBet: number;
  readonly maxBet: number;
}

export interface Voting {
  /** The favourite move so far, of the decision with that key. */
  readonly tally: { readonly key: string; readonly move: Move; readonly percent: number } | null;
  /** Of the last decision, once its move has been made. */
  readonly verdict: { readonly key: string; readonly box: number; readonly best: Move } | null;
}

/** The same for every phone that follows one table. */
export interface RoomView extends Voting {
  readonly title: string;
  readonly cloth: FeltColour;
  readonly raised: ProjectorView['raised'];
  readonly tables: readonly number[];
  readonly table: PhoneTable | null;
  readonly leaders: readonly Pick<Leader, 'rank' | 'name' | 'score'>[];
}

export interface Backing {
  readonly table: number;
  readonly box: number;
}

export interface GuestPage {
  readonly number: number;
  readonly chips: number;
  /** At the other games, and not counted yet. */
  readonly away: number;
  readonly rank: number | null;
  readonly tickets: number | null;
  readonly statement: readonly Pick<StatementLine, 'words' | 'change'>[];
  /** `null` if there is no waiting list, and 0 if they are not on it. */
  readonly waiting: number | null;
  readonly seat: Backing | null;
}

/** For one phone alone. */
export interface OwnView {
  /** `null` while it only watches. */
  readonly name: string | null;
  /** What the projector calls them until the host accepts their name. */
  readonly standIn: string | null;
  readonly removed: boolean;
  readonly points: number;
  readonly rank: number | null;
  readonly backingNow: readonly Backing[];
  readonly backingNext: Backing | null;
  readonly vote: { readonly key: string; readonly move: Move } | null;
  readonly guest: GuestPage | null;
}

export interface WiFi {
  readonly network: string;
  readonly password: string;
}

/** What the hub tells every projector. */
export interface CrowdNews {
  /** Of the phones' page. `null` while nothing is listening. */
  readonly address: string | null;
  readonly leaders: readonly Leader[];
}

export interface CrowdView extends Voting, Pick<CrowdNews, 'address'> {
  readonly wifi: WiFi | null;
}

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  /** A guest's name needs no accepting. */
  readonly state: 'guest' | 'accepted' | 'waiting';
  readonly connected: boolean;
}

export interface PhonesPage {
  readonly address: string | null;
  readonly connected: number;
  /** Whether any phone has got through, or else what is likeliest to be in the way. */
  readonly reach:
    'reached' | 'untried' | 'page-only' | 'no-network' | 'this-laptop-only' | 'virtual-adapter';
  readonly wifi: WiFi | null;
  readonly players: readonly PlayerRow[];
}

export interface GuestCode {
  readonly code: string;
  readonly address: string | null;
}

/** After the `#`, so that it is never part of a request. */
export const privateAddress = (address: string, code: string): string => `${address}#${code}`;

export const inFours = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-');
