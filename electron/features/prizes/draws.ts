// The raffle's prizes, and drawing for them.
import { figure } from '../../contract/figures.ts';
import { MOST_RAFFLE_PRIZES } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { CommandOf } from '../../contract/requests.ts';
import { requireMain } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { patch } from '../../core/patch.ts';
import type { Summary } from '../../core/summary.ts';
import { requireBetweenRounds } from '../table/index.ts';
import { NO_CLOSING, type Draw, type Prizes, type RafflePrize } from './prizes.ts';
import { drumFor, leftToWin, ticketsIn, winningDraws, type Entrant } from './raffle.ts';

function requirePrize({ rafflePrizes }: Prizes, id: string): RafflePrize {
  const prize = rafflePrizes.find((each) => each.id === id);
  if (!prize) throw new Refused('not-found', 'That prize is not in the raffle.');
  return prize;
}

export const addPrize: Decider<'add-prize'> = ({ prizes }, { id, name, quantity = 1 }) => {
  if (prizes.rafflePrizes.length >= MOST_RAFFLE_PRIZES)
    throw new Refused('over-the-limit', `A raffle can have at most ${MOST_RAFFLE_PRIZES} prizes.`);
  return { prizes: { ...prizes, rafflePrizes: [...prizes.rafflePrizes, { id, name, quantity }] } };
};

export const editPrize: Handler<Pick<CommandOf<'edit-prize'>, 'prize' | 'changes'>> = (
  { prizes },
  { prize: id, changes },
) => {
  const prize = patch(requirePrize(prizes, id), changes);
  const won = winningDraws(prizes, id).length;
  if ((prize.quantity ?? 1) < won)
    throw new Refused('wrong-moment', `${figure(won)} of ${prize.name} have been won already.`);
  const rafflePrizes = prizes.rafflePrizes.map((each) => (each.id === id ? prize : each));
  return { prizes: { ...prizes, rafflePrizes } };
};

export const removePrize: Decider<'remove-prize'> = ({ prizes }, { prize }) => {
  const { name } = requirePrize(prizes, prize);
  if (winningDraws(prizes, prize).length > 0)
    throw new Refused('wrong-moment', `${name} has been won.`);
  return {
    prizes: {
      ...prizes,
      rafflePrizes: prizes.rafflePrizes.filter(({ id }) => id !== prize),
      draws: prizes.draws.filter((draw) => draw.prize !== prize),
      donors: prizes.donors.filter((credit) => credit.prize !== prize),
    },
  };
};

function entrantWithTicket(drum: readonly Entrant[], ticket: number): Entrant | undefined {
  let passed = 0;
  return drum.find(({ tickets }) => (passed += tickets) > ticket);
}

export const drawPrize: Decider<'draw'> = (evening, { id, prize, guest: slip }, { world }) => {
  requireMain(evening, 'Prizes are given');
  requireBetweenRounds(evening.table, 'draw the raffle');
  const { prizes, show, guests } = evening;
  const wanted = requirePrize(prizes, prize);
  const { name } = wanted;
  if (leftToWin(prizes, wanted) === 0) throw new Refused('wrong-moment', `${name} has been won.`);
  const drum = drumFor(evening, prize);
  if (drum.length === 0)
    throw new Refused('not-found', `No ticket is left in the drum for ${name}.`);
  const winner = slip
    ? drum.find(({ guest }) => guest === guests.get(slip))
    : entrantWithTicket(drum, world.randomBelow(ticketsIn(drum)));
  if (!winner) {
    throw new Refused(
      'not-found',
      `${guests.get(slip ?? '').name} has no ticket that can win ${name}. Draw another slip.`,
    );
  }
  const { guest, tickets } = winner;
  const [paper, inDrum] = [slip !== undefined, ticketsIn(drum)];
  const draws = [...prizes.draws, { id, prize, guest: guest.id, absent: false }];
  return {
    summary: { kind: 'draw', guest: guest.id, prize: name, paper, tickets, inDrum },
    prizes: { ...prizes, ...NO_CLOSING, draws },
    show: { ...show, scene: 'raffle' },
  };
};

const drawSummary = (
  kind: 'absent' | 'present' | 'take-back-draw',
  prizes: Prizes,
  { guest, prize }: Draw,
): Summary => ({ kind, guest, prize: requirePrize(prizes, prize).name });

export const markAbsent: Decider<'mark-absent'> = ({ prizes }, { draw: drawId }) => {
  const missed = prizes.draws.find(({ id, absent }) => id === drawId && !absent);
  if (!missed) throw new Refused('stale', 'That prize is back in the raffle already.');
  const draws = prizes.draws.map((each) => (each === missed ? { ...each, absent: true } : each));
  return { summary: drawSummary('absent', prizes, missed), prizes: { ...prizes, draws } };
};

export const markPresent: Decider<'mark-present'> = (evening, { draw: drawId }) => {
  const { prizes, guests } = evening;
  const missed = prizes.draws.find(({ id, absent }) => id === drawId && absent);
  if (!missed) throw new Refused('stale', 'That prize has been claimed already.');
  const [prize, guest] = [requirePrize(prizes, missed.prize), guests.get(missed.guest)];
  if (leftToWin(prizes, prize) === 0)
    throw new Refused(
      'wrong-moment',
      `${prize.name} has been drawn again. Take that draw back first.`,
    );
  if (!drumFor(evening, null).some((entrant) => entrant.guest === guest))
    throw new Refused(
      'wrong-moment',
      `${guest.name} has no ticket left that can win ${prize.name}.`,
    );
  // The claimed draw goes last, so that it is the one on the projector.
  const draws = [...prizes.draws.filter((each) => each !== missed), { ...missed, absent: false }];
  return { summary: drawSummary('present', prizes, missed), prizes: { ...prizes, draws } };
};

export const takeBackDraw: Handler<{ draw: string }> = ({ prizes }, { draw: drawId }) => {
  const wrong = prizes.draws.find(({ id }) => id === drawId);
  if (!wrong) throw new Refused('stale', 'That draw has been taken back already.');
  const draws = prizes.draws.filter((each) => each !== wrong);
  return { summary: drawSummary('take-back-draw', prizes, wrong), prizes: { ...prizes, draws } };
};
