// The dealer's chips on the layout. A box's bet is their total, so the table hands them back like any other.
import { figure } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import { placeWords } from '../../contract/roulette/words.ts';
import { refuseIf } from '../../core/objection.ts';
import { placeStake } from '../../core/stakes.ts';
import {
  betsFoul,
  chipThatFits,
  MOST_PLACES,
  mostOn,
  withChips,
  type BetFoul,
} from '../../games/roulette/limits.ts';
import { stakedOn, type ChipsByPlace } from '../../games/roulette/payout.ts';
import type { Place } from '../../games/roulette/places.ts';
import {
  bettingSeat,
  requireBetweenRounds,
  setBet,
  sweepCards,
  tooMuchObjection,
  withSeat,
  withUndoStep,
  type Play,
  type Seat,
  type Table,
  type TableDecider,
} from '../table/index.ts';

export const placesAt = ({ bet, places = {} }: Seat): ChipsByPlace => (bet > 0 ? places : {});

/** The chips that a box's guest has in hand and on the layout. */
export const ownedAt = ({ guests }: Play, { guest, bet }: Seat): number =>
  guests.get(guest).balances.purse + bet;

const withPlaces = (table: Table, seat: Seat, places: ChipsByPlace): Table =>
  withSeat(sweepCards(table), seat.box, {
    ...seat,
    places,
    bet: stakedOn(places),
    byPhone: undefined,
  });

function refusalOf(foul: BetFoul, { settings, guests }: Play, seat: Seat, place: Place): Refused {
  const { name } = guests.get(seat.guest);
  switch (foul) {
    case 'no-such-place':
      return new Refused('against-the-rules', 'This wheel has no such bet.');
    case 'under-the-minimum':
      return new Refused(
        'under-the-minimum',
        `Box ${seat.box} has a bet under the table’s minimum of ${figure(settings.minBet)}. Clear it first.`,
      );
    case 'place-is-full':
      return new Refused(
        'over-the-limit',
        `The most on ${placeWords(place)} is ${figure(mostOn(settings, place))}.`,
      );
    case 'spin-is-full':
      return new Refused(
        'over-the-limit',
        `${name} may stake ${figure(settings.maxBet)} on a spin at most.`,
      );
    case 'too-many-places':
      return new Refused(
        'over-the-limit',
        `${name} may have ${MOST_PLACES} bets on a spin at most.`,
      );
    case 'too-few-chips':
      return new Refused('not-enough-chips', `${name} has too few chips left for that.`);
  }
}

export const placeChip: TableDecider<'place-chip'> = (play, { box, on, value }) => {
  const seat = bettingSeat(play, box);
  const amount = chipThatFits(play.settings, placesAt(seat), on, value, ownedAt(play, seat));
  if (typeof amount === 'string') throw refusalOf(amount, play, seat, on);
  refuseIf(tooMuchObjection(play, seat, seat.bet + amount));

  return withUndoStep(
    play.table,
    { kind: 'place-chip', box, guest: seat.guest, amount, on },
    {
      table: withPlaces(play.table, seat, withChips(placesAt(seat), on, amount)),
      movements: placeStake(seat.guest, amount),
    },
  );
};

export function refuseBetWithNoPlace(): never {
  throw new Refused('wrong-moment', 'At roulette, a chip goes on the layout.');
}

export const clearBox: TableDecider<'set-bet'> = (play, command, world) =>
  command.amount === 0 ? setBet(play, command, world) : refuseBetWithNoPlace();

/** The boxes without a bet whose last ones can all go down again, each with those bets. */
export const repeatableBets = (play: Play): { seat: Seat; places: ChipsByPlace }[] =>
  play.table.seats.flatMap((seat) => {
    const places = seat.bet === 0 && seat.lastPlaces;
    const fits =
      places &&
      !betsFoul(play.settings, places, ownedAt(play, seat)) &&
      !tooMuchObjection(play, seat, stakedOn(places));
    return fits ? { seat, places } : [];
  });

export const sameBets: TableDecider<'same-bets'> = (play) => {
  requireBetweenRounds(play.table, 'take bets');
  const bets = repeatableBets(play);
  if (bets.length === 0) throw new Refused('not-found', 'There are no bets to repeat.');

  return withUndoStep(
    play.table,
    { kind: 'same-bets' },
    {
      table: bets.reduce((table, { seat, places }) => withPlaces(table, seat, places), play.table),
      movements: bets.flatMap(({ seat, places }) => placeStake(seat.guest, stakedOn(places))),
    },
  );
};
