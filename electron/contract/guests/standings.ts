/** A bet or a cashier's entry turns `expected` into `here`. */
export const PRESENCES = ['expected', 'here', 'cashed-out'] as const;

export type Presence = (typeof PRESENCES)[number];

/** Final chips are starting chips, top-ups, adjustments, each game's net and chips in, less chips out. */
export interface Standing {
  readonly id: string;
  /** A tie shares its rank. `null` for staff, and for a guest who has not turned up or is overdrawn. */
  readonly rank: number | null;
  readonly number: number;
  readonly name: string;
  readonly team: string | null;
  /** With `null` the projector shows the guest's own name, and with an empty text it hides the name. */
  readonly projectorName: string | null;
  readonly presence: Presence;
  /** A guest who typed their name on a phone is `unconfirmed` until staff confirm it. Neither kind is ranked. */
  readonly role: 'staff' | 'unconfirmed' | null;
  /** The guest has spent the same chips at two tables. */
  readonly overdrawn: boolean;
  readonly startingChips: number;
  readonly topUps: number;
  readonly adjustments: number;
  readonly blackjackNet: number;
  readonly rouletteNet: number;
  readonly chipsIn: number;
  readonly chipsOut: number;
  /** Stakes still on the felt count as the guest's. */
  readonly finalChips: number;
  readonly netGain: number;
  /** The count is `null` if the record of hands is damaged. The chips are from memory, and still right. */
  readonly handsPlayed: number | null;
}

export type GuestLabel = Pick<Standing, 'id' | 'number' | 'name'>;

export interface TeamStanding {
  readonly rank: number;
  readonly name: string;
  /** Only members who have turned up are counted. */
  readonly members: number;
  readonly total: number;
  /** The average is not rounded, so that it says who is ahead. */
  readonly average: number;
}

/** A team has no rank if none of its members has turned up. */
export type TeamLine = Omit<TeamStanding, 'rank'> & { readonly rank: number | null };

export interface FoundGuests {
  /** `elsewhere` is a guest's box at another laptop's table. */
  readonly guests: readonly (Standing & { readonly elsewhere?: string })[];
  /** How many match, before the limit. */
  readonly matching: number;
  readonly total: number;
  readonly here: number;
  readonly overdrawn: number;
  /** What Enter should do: take the first, add a new guest, or ask which guest is meant. */
  readonly enter: 'first' | 'new' | 'ask';
}

export interface BriefGuest extends Pick<Standing, 'id' | 'number' | 'name' | 'team'> {
  readonly doorNote: string | null;
  readonly here: boolean;
  /** A "+1", or "Guest of Raj Patel". */
  readonly unnamed: boolean;
}
