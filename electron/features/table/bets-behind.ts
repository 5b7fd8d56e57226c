// Betting behind: other guests' chips on a seated guest's cards.
import { figure } from '../../contract/figures.ts';
import { MOST_BACKERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Movement } from '../../core/ledger.ts';
import { refuseIf, type Objection } from '../../core/objection.ts';
import { changeStake, outOfTheGameObjection, placeStake } from '../../core/stakes.ts';
import { shareOfDouble } from '../../games/blackjack/box.ts';
import type { Turn } from '../../games/blackjack/order-of-play.ts';
import { tooMuchObjection } from './bet-limits.ts';
import { bettingSeat } from './betting.ts';
import type { Play, TableDecider } from './play.ts';
import { sweepCards, withSeat, type Backer } from './table.ts';
import { withUndoStep } from './undo.ts';

/** Why a backer could not be dealt in with this bet. Unlike a seated guest, they cannot go all in for less. */
export function backerObjection(
  play: Play,
  box: number,
  backer: Backer,
  bet: number,
): Objection | null {
  const { minBet } = play.settings;
  if (bet === 0 || bet >= minBet) return tooMuchObjection(play, { ...backer, box }, bet);
  const message = `A bet of ${figure(bet)} behind box ${box} is under the table’s minimum of ${figure(minBet)}.`;
  return { code: 'under-the-minimum', brief: 'Under the minimum', message };
}

export const betBehind: TableDecider<'back'> = (play, { box, guest, amount }) => {
  const { guests, settings, table } = play;
  const seat = bettingSeat(play, box);
  const { id, name } = guests.get(guest);
  const own = seat.backers.find((each) => guests.idOf(each.guest) === id);
  const backer = own ?? { guest: id, bet: 0, lastBet: 0 };
  const others = seat.backers.filter((each) => each !== own);

  if (amount === backer.bet)
    throw new Refused('not-found', `${name} has ${figure(amount)} behind box ${box} already.`);
  if (amount > 0) {
    if (!settings.behind)
      throw new Refused('against-the-rules', 'This table has no betting behind.');
    if (id === guests.idOf(seat.guest))
      throw new Refused('box-taken', `Box ${box} is ${name}’s own.`);
    if (others.filter(({ bet }) => bet > 0).length >= MOST_BACKERS) {
      throw new Refused('box-taken', `Box ${box} has ${MOST_BACKERS} backers, which is the most.`);
    }
  }
  refuseIf(backerObjection(play, box, backer, amount));

  const now = { ...backer, bet: amount };
  const backers = own ? seat.backers.with(seat.backers.indexOf(own), now) : [...others, now];

  return withUndoStep(
    table,
    { kind: 'back', box, guest: id, amount },
    {
      table: withSeat(sweepCards(table), box, {
        ...seat,
        backers: backers.filter(({ bet, lastBet }) => bet + lastBet > 0),
      }),
      movements: changeStake(id, backer.bet, amount),
    },
  );
};

/** The chips that go down on a split, or on a double for `extra`, and the backers who can afford theirs. */
export function extraStakes(
  { guests }: Play,
  { box, hand }: Turn,
  extra: number | null,
): { staked: Movement[]; following?: string[] } {
  const staked: Movement[] = [];
  const following: string[] = [];
  for (const [place, { guest, bet }] of hand.stakes.entries()) {
    const more = placeStake(guest, extra === null ? bet : shareOfDouble(box, bet, extra));
    // Two stakes may draw on one purse, if their guests have since been merged.
    const left = guests.after([...staked, ...more]).get(guests.idOf(guest))?.purse ?? 0;
    if (place > 0 && (left < 0 || outOfTheGameObjection(guests.get(guest)))) continue;
    staked.push(...more);
    if (place > 0) following.push(guest);
  }
  return hand.stakes.length > 1 ? { staked, following } : { staked };
}
