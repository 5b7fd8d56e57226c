// What the two windows are shown of the guests' phones.
import type { Move } from '../table/controls.ts';

export const PHONE_MODES = ['off', 'points', 'chips'] as const;
export type PhoneMode = (typeof PHONE_MODES)[number];

export const POINTS = { blackjack: 15, win: 10, push: 5, bestPlay: 2 } as const;
export type PointsReason = keyof typeof POINTS;

export interface Voting {
  /** The favourite move so far, of the decision with that key. */
  readonly tally: { readonly key: string; readonly move: Move; readonly percent: number } | null;
  /** The best play at the last decision, for a few seconds after its move was made. */
  readonly verdict: { readonly key: string; readonly box: number; readonly best: Move } | null;
}

export interface WiFi {
  readonly network: string;
  readonly password: string;
}

export interface CrowdView extends Voting {
  /** The address of the phones' page; `null` while nothing is listening. */
  readonly address: string | null;
  readonly wifi: WiFi | null;
  readonly isForChips: boolean;
  /** The phones' page has moved to another laptop since the projector last showed its code. */
  readonly hasMoved: boolean;
}

export interface PlayerRow {
  /** The guest's id. */
  readonly id: string;
  readonly number: number;
  readonly name: string;
  /** As in a phone's own view. Only a typed name is ever anything but `confirmed`. */
  readonly state: 'confirmed' | 'unconfirmed' | 'waiting' | 'removed';
  readonly chips: number;
  readonly points: number;
  readonly connected: boolean;
  /** The listed guests who have not played and whose names are most like this typed one, likeliest first. */
  readonly likely: readonly {
    readonly id: string;
    readonly name: string;
    readonly team: string | null;
  }[];
}

export interface PhonesPage {
  readonly address: string | null;
  readonly connected: number;
  /** Whether any phone has got through, or else what is likeliest to be in the way. */
  readonly reach:
    'reached' | 'untried' | 'page-only' | 'no-network' | 'this-laptop-only' | 'virtual-adapter';
  readonly wifi: WiFi | null;
  /** Names that wait for the host come first, and removed ones last. */
  readonly players: readonly PlayerRow[];
}

/** `waiting` counts the typed names that the host has yet to confirm or remove. */
export interface PhonesView {
  readonly mode: Exclude<PhoneMode, 'off'>;
  readonly needsCodes: boolean;
  readonly waiting: number;
}

export interface GuestCode {
  readonly code: string;
  readonly address: string | null;
}
