import { freshShoe, isSpent } from '../../blackjack/shoe.ts';
import { figure } from '../../contract/figures.ts';
import { MOST_ROUNDS } from '../../contract/limits.ts';
import { betObjection, repeatableSeats } from '../bet-limits.ts';
import type { DealtRound } from '../dealt-round.ts';
import { atTheTable, undoable, type Change, type Evening, type World } from '../evening.ts';
import { refuseIf, type Objection } from '../objections.ts';
import { roundInPlay, swept, type Table } from '../table.ts';
import { betsRepeated } from './betting.ts';
import { playOn } from './play-on.ts';

export const hasBets = ({ seats }: Table): boolean => seats.some((seat) => seat.bet > 0);

export const shuffleIsDue = ({ shoe, settings, table }: Evening): boolean =>
  shoe.decks !== settings.rules.decks || (!table.redeal && isSpent(shoe, settings.cutCard));

export function dealObjection(evening: Evening): Objection | null {
  const { table } = evening;
  if (roundInPlay(table)) {
    return { code: 'wrong-moment', brief: 'After this round', message: 'Finish this round first.' };
  }
  if (table.roundsDealt >= MOST_ROUNDS) {
    const message = `An evening can have at most ${figure(MOST_ROUNDS)} rounds. Start another.`;
    return { code: 'over-the-limit', brief: 'Start a new evening', message };
  }
  if (table.seats.length === 0) {
    const message = 'Seat a guest and take a bet before you deal.';
    return { code: 'wrong-moment', brief: 'Seat a guest first', message };
  }
  if (!hasBets(table) && repeatableSeats(evening).length === 0) {
    return { code: 'wrong-moment', brief: 'No bets yet', message: 'Take a bet before you deal.' };
  }
  for (const seat of table.seats) {
    const objection = betObjection(evening, seat, seat.bet);
    if (objection)
      return { ...objection, brief: `Box ${seat.box}: ${objection.brief.toLowerCase()}` };
  }
  return null;
}

/** With no bets on the felt, the last round's go down again. */
export function deal(evening: Evening, world: World): Change {
  refuseIf(dealObjection(evening));
  const { rules } = evening.settings;
  // Undoing the deal leaves the bets standing, whichever way they got there.
  const { table, movements: staked } = hasBets(evening.table)
    ? { table: swept(evening.table), movements: [] }
    : betsRepeated(evening);

  const round: DealtRound = {
    id: world.newId(),
    number: table.roundsDealt + 1,
    rules,
    bets: table.seats
      .filter((seat) => seat.bet > 0)
      .map(({ box, guest, bet }) => ({ box, guest, amount: bet })),
    inputs: [],
    holeCard: null,
    results: null,
  };
  const seats = table.seats
    // Whoever cashed out with cards in front of them has gone by now.
    .filter((seat) => evening.guests.get(seat.guest).presence !== 'cashed-out')
    .map((seat) => ({ ...seat, bet: 0, lastBet: seat.bet }));
  const shuffling = shuffleIsDue(evening);
  const shoe = shuffling ? freshShoe(rules.decks, world.randomBelow) : evening.shoe;

  const { change, drawn } = playOn(
    { table: { seats, round, roundsDealt: round.number, redeal: false }, shoe },
    round,
    [],
    world,
  );
  return {
    // A deal starts the undo steps afresh: nothing before it can be taken back.
    ...undoable(
      { table: { ...table, redeal: true }, undoSteps: [] },
      { ...change, summary: `Round ${round.number} dealt` },
      drawn,
    ),
    show: atTheTable(evening),
    movements: [...staked, ...change.movements],
    events: shuffling ? ['shuffled', ...change.events] : change.events,
  };
}
