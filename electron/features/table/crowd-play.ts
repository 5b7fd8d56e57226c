// What the guests' phones have at this table. None of it is in an undo step: it follows the round instead.
import type { OwnView, PhoneBet } from '../../contract/crowd/phone-views.ts';
import type { RoundStatus } from '../../contract/history/views.ts';
import type { TableGame } from '../../contract/table-games/views.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { StakeResult } from '../../core/stakes.ts';
import type { CrowdPlayer } from '../../games/blackjack/crowd.ts';
import type { RoomMove } from '../../games/blackjack/room.ts';
import type { InsuranceAnswer } from '../../games/blackjack/round.ts';

/** A phone's stake on the coming round. */
export interface CrowdBet extends PhoneBet {
  readonly guest: string;
}

export interface CrowdStake extends CrowdPlayer, StakeResult, Pick<PhoneBet, 'places'> {
  /** In a room round or a spin: the bet was a box's, and goes back to that box if the deal is undone. */
  readonly isSeated?: true;
}

/** A guest's answer at the open step of a room round. It is secret until the step ends. */
export interface GivenAnswer {
  readonly guest: string;
  readonly answer: RoomMove | InsuranceAnswer;
  /** The chips that it has put on the felt. */
  readonly cost: number;
  /** The dealer gave it, for the guest at this box. */
  readonly box?: number;
}

/** The crowd's part in the latest deal. It outlasts the cards, since Undo can bring those back. */
export interface CrowdRound {
  readonly id: string;
  /** The name that its bets were made under. */
  readonly betting: string | null;
  readonly isSpin?: true;
  readonly status: RoundStatus;
  readonly stakes: readonly CrowdStake[];
  readonly answers: readonly GivenAnswer[];
}

export interface CrowdPlay {
  readonly game: TableGame;
  /** Names the coming round to the phones; `null` unless they play for chips here. */
  readonly betting: string | null;
  readonly bets: readonly CrowdBet[];
  readonly round: CrowdRound | null;
  /** Stakes that were handed back unplayed, since the latest deal. */
  readonly returned: readonly (NonNullable<OwnView['returned']> & { readonly guest: string })[];
  readonly dealsItself: boolean;
  readonly isHeld: boolean;
}

export const NO_CROWD: CrowdPlay = {
  game: 'boxes',
  betting: null,
  bets: [],
  round: null,
  returned: [],
  dealsItself: false,
  isHeld: false,
};

/** Every chip that the crowd has on the felt. A guest may come more than once. */
export const crowdOnTheFelt = ({ bets, round }: CrowdPlay): { guest: string; amount: number }[] => [
  ...bets,
  ...(round?.status === 'in-play'
    ? [
        ...round.stakes.map(({ guest, staked }) => ({ guest, amount: staked })),
        ...round.answers.map(({ guest, cost }) => ({ guest, amount: cost })),
      ]
    : []),
];

const indexes = new WeakMap<object, { revision: number; index: Map<string, unknown> }>();

/** Indexes a list by the id that each guest now goes by. It is done once, since every view asks again. */
export function byGuest<Item extends { guest: string }>(
  list: readonly Item[],
  guests: GuestBook,
): ReadonlyMap<string, Item> {
  const known = indexes.get(list);
  if (known?.revision === guests.revision) return known.index as Map<string, Item>;
  const index = new Map(list.map((item) => [guests.idOf(item.guest), item]));
  indexes.set(list, { revision: guests.revision, index });
  return index;
}
