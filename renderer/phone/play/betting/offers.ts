// These work out which bets the page offers. The laptop still has the last word on each.
import type {
  ChipsGame,
  OwnView,
  PhoneBet,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { fundsOf } from '../../parts/funds.ts';
import { ownBoxes } from '../felt/boxes.ts';

export interface Betting {
  readonly game: ChipsGame;
  readonly table: PhoneTable;
  readonly own: OwnView;
}

export interface ChipOffer {
  readonly amount: number;
  readonly isAllIn: boolean;
  readonly isOpen: boolean;
}

const isOpen = ({ game, table, own }: Betting): boolean =>
  game.betting !== null && !table.isLocked && own.bar === null && !own.bet?.withDealer;

/** In a room round and at roulette, a bet is the guest's own and lies at no box. */
export const isWholeRoom = ({ game, table }: Betting): boolean =>
  Boolean(game.roomRound ?? table.roulette);

export const mayTakeBack = (betting: Betting): boolean =>
  betting.game.betting !== null && !betting.table.isLocked && !betting.own.bet?.withDealer;

/** Only a guest's own hand may be played for less than the minimum, and only with all that they have. */
export function mayBet(betting: Betting, { box, amount }: PhoneBet): boolean {
  const { table, own } = betting;
  const funds = fundsOf(own);
  if (!isOpen(betting) || amount < 1 || amount > Math.min(funds, table.maxBet)) return false;
  if ((box === null) !== isWholeRoom(betting)) return false;
  if (box === null || ownBoxes(table, own).includes(box))
    return amount >= table.minBet || amount === funds;
  return (
    amount >= table.minBet && table.boxes.some((each) => each.number === box && each.isPlayingNext)
  );
}

export const mayChooseBox = (betting: Betting, box: number): boolean =>
  mayBet(betting, { box, amount: Math.min(fundsOf(betting.own), betting.table.minBet) });

/** The first chip that the guest cannot afford gives its place to all that they have. */
export function chipOffers(betting: Betting): ChipOffer[] {
  const { game, table, own } = betting;
  const funds = fundsOf(own);
  const boxes = isWholeRoom(betting) ? [null] : table.boxes.map(({ number }) => number);
  const isAffordable = (amount: number): boolean =>
    boxes.some((box) => mayBet(betting, { box, amount }));
  const needsAllIn = isAffordable(funds) && game.chips.every(({ value }) => value !== funds);
  const allInAt = needsAllIn ? game.chips.findIndex(({ value }) => value > funds) : -1;
  return game.chips.map(({ value }, index) => {
    const amount = index === allInAt ? funds : value;
    return { amount, isAllIn: index === allInAt, isOpen: isAffordable(amount) };
  });
}
