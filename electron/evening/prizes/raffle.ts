import { MOST_RAFFLE_PRIZES, MOST_TICKETS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Raffle } from '../../contract/requests/prize-plan.ts';
import type { Decider } from '../change.ts';
import { chipsOwned } from '../chips/ledger.ts';
import { ticketsBought } from '../donations/bought.ts';
import type { Evening } from '../evening.ts';
import { isContender, type Holder } from '../guests/guest.ts';
import { requireMain } from '../objections.ts';
import { requireBetweenRounds } from '../table/table.ts';
import { NO_CLOSING, type Draw, type Prizes } from './prizes.ts';

const ROUNDINGS = { down: Math.floor, nearest: Math.round, up: Math.ceil };

/** The cap counts the free tickets too. Those that were `bought` are the guest's whatever else is so. */
export function ticketsOf(holder: Holder, raffle: Raffle, bought = 0): number {
  const { chipsPerTicket, rounding, free, cap } = raffle;
  if (!isContender(holder)) return bought;
  const won = chipsPerTicket
    ? ROUNDINGS[rounding](chipsOwned(holder.balances) / chipsPerTicket)
    : 0;
  return Math.min(won + free, cap ?? MOST_TICKETS) + bought;
}

export interface Entrant {
  readonly holder: Holder;
  readonly tickets: number;
}

/** A ticket that has won stays out. A guest who was not there for a prize is out for that one. */
export function drumFor(evening: Evening, prize: string | null): Entrant[] {
  const { guests, prizes } = evening;
  const { raffle } = prizes.plan;
  if (!raffle) return [];
  const draws = Map.groupBy(prizes.draws, ({ guest }) => guests.idOf(guest));
  const bought = ticketsBought(evening);
  return guests.all().flatMap((holder) => {
    const theirs = draws.get(holder.id) ?? [];
    const wins = theirs.filter(({ absent }) => !absent).length;
    const out = (raffle.oneEach && wins > 0) || theirs.some((draw) => draw.prize === prize);
    const tickets = ticketsOf(holder, raffle, bought.get(holder.id)) - wins;
    return out || tickets <= 0 ? [] : [{ holder, tickets }];
  });
}

export const ticketsIn = (drum: readonly Entrant[]): number =>
  drum.reduce((sum, { tickets }) => sum + tickets, 0);

export const winningDraw = ({ draws }: Prizes, prize: string): Draw | undefined =>
  draws.find((draw) => draw.prize === prize && !draw.absent);

function undrawnPrize({ prizes }: Evening, prizeId: string): string {
  const prize = prizes.rafflePrizes.find(({ id }) => id === prizeId);
  if (!prize) throw new Refused('not-found', 'That prize is not in the raffle.');
  if (winningDraw(prizes, prizeId))
    throw new Refused('wrong-moment', `${prize.name} has been won.`);
  return prize.name;
}

export const addPrize: Decider<'add-prize'> = ({ prizes }, { id, name }) => {
  if (prizes.rafflePrizes.length >= MOST_RAFFLE_PRIZES) {
    throw new Refused('over-the-limit', `A raffle can have at most ${MOST_RAFFLE_PRIZES} prizes.`);
  }
  return {
    prizes: { ...prizes, rafflePrizes: [...prizes.rafflePrizes, { id, name }] },
  };
};

export const removePrize: Decider<'remove-prize'> = (evening, { prize }) => {
  const { prizes } = evening;
  undrawnPrize(evening, prize);
  return {
    prizes: {
      ...prizes,
      rafflePrizes: prizes.rafflePrizes.filter(({ id }) => id !== prize),
      draws: prizes.draws.filter((draw) => draw.prize !== prize),
    },
  };
};

function holderOfTicket(drum: readonly Entrant[], ticket: number): Entrant | undefined {
  let passed = 0;
  return drum.find(({ tickets }) => (passed += tickets) > ticket);
}

export const draw: Decider<'draw'> = (evening, { id, prize, guest }, { table, world }) => {
  requireMain(evening, table, 'Prizes are given');
  requireBetweenRounds(table, 'draw the raffle');
  const { prizes, show, guests } = evening;
  const name = undrawnPrize(evening, prize);
  const drum = drumFor(evening, prize);
  if (drum.length === 0)
    throw new Refused('not-found', `No ticket is left in the drum for ${name}.`);
  const winner = guest
    ? drum.find(({ holder }) => holder === guests.get(guest))
    : holderOfTicket(drum, world.randomBelow(ticketsIn(drum)));
  if (!winner) {
    throw new Refused(
      'not-found',
      `${guests.get(guest ?? '').name} has no ticket that can win ${name}. Draw another slip.`,
    );
  }
  const { holder, tickets } = winner;
  const [paper, inDrum] = [guest !== undefined, ticketsIn(drum)];
  return {
    note: { kind: 'draw', guest: holder.id, prize: name, paper, tickets, inDrum },
    prizes: {
      ...prizes,
      ...NO_CLOSING,
      draws: [...prizes.draws, { id, prize, guest: holder.id, absent: false }],
    },
    show: { ...show, scene: 'raffle' },
  };
};

export const markAbsent: Decider<'mark-absent'> = ({ prizes }, { draw: drawId }) => {
  const missed = prizes.draws.find(({ id, absent }) => id === drawId && !absent);
  if (!missed) throw new Refused('stale', 'That prize is back in the raffle already.');
  const prize = prizes.rafflePrizes.find(({ id }) => id === missed.prize);
  return {
    note: { kind: 'absent', guest: missed.guest, prize: prize?.name ?? '' },
    prizes: {
      ...prizes,
      draws: prizes.draws.map((each) => (each === missed ? { ...each, absent: true } : each)),
    },
  };
};
