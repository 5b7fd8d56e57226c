// Feats at the table, in either game, found in the record. Chips from anywhere else play no part.
import { sumOf } from '../../contract/lists.ts';
import { AWARDS, type AwardKind } from '../../contract/prizes/views.ts';
import { Refused } from '../../contract/refusal.ts';
import { settledRounds, type Books } from '../../core/books.ts';
import type { Change } from '../../core/change.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { isContender } from '../../core/guests/guest.ts';
import { resultsOf } from '../../core/records/rounds.ts';
import { isBlackjack, isTwoCard21 } from '../../games/blackjack/hand.ts';
import { playRoom } from '../../games/blackjack/room.ts';
import { correctionsInBooks } from '../cashier/index.ts';
import { crowdStandings, scoresIn } from '../crowd/index.ts';
import { replayRound } from '../table/index.ts';
import { NO_CLOSING, type Award } from './prizes.ts';

interface Performance {
  blackjacks: number;
  bestRound: number;
  net: number;
  lowest: number;
}

const MEASURES: Record<Exclude<AwardKind, 'crowd'>, (performance: Performance) => number> = {
  blackjacks: ({ blackjacks }) => blackjacks,
  'biggest-win': ({ bestRound }) => bestRound,
  // Only somebody who has been behind can come back.
  comeback: ({ net, lowest }) => (lowest < 0 ? net - lowest : 0),
};

function crowdAward(books: Books): Award[] {
  const field = crowdStandings(books.evening, scoresIn(books)).filter(({ guest }) => !guest?.role);
  const best = field.filter(({ rank }) => rank === field[0]?.rank);
  const amount = best[0]?.points ?? 0;
  const idsOf = (areGuests: boolean): string[] =>
    best.filter(({ guest }) => Boolean(guest) === areGuests).map(({ id }) => id);
  return amount > 0 ? [{ kind: 'crowd', guests: idsOf(true), players: idsOf(false), amount }] : [];
}

/** Ties are shared. An award that nobody has earned is left out. */
export function awardsFrom(books: Books): Award[] {
  const { guests } = books.evening;
  const performances = new Map<string, Performance>();
  function performanceOf(guest: string): Performance {
    const id = guests.idOf(guest);
    const performance = performances.get(id) ?? { blackjacks: 0, bestRound: 0, net: 0, lowest: 0 };
    performances.set(id, performance);
    return performance;
  }

  const corrections = Map.groupBy(correctionsInBooks(books), ({ round }) => round);
  for (const round of settledRounds(books)) {
    // Blackjacks are counted from the cards, since one that ties is recorded as any other push.
    for (const { guest, hands } of replayRound(round).boxes) {
      performanceOf(guest).blackjacks += Number(hands.some(isBlackjack));
    }
    if (
      round.isRoom &&
      isTwoCard21(playRoom(round.rules, round.crowd ?? [], round.inputs).cards.slice(0, 2))
    )
      for (const { guest } of round.crowd ?? []) performanceOf(guest).blackjacks++;
    const paid = [...resultsOf(round), ...(corrections.get(round.id) ?? [])];
    for (const [performance, results] of Map.groupBy(paid, ({ guest }) => performanceOf(guest))) {
      const won = sumOf(results, ({ net }) => net);
      performance.net += won;
      performance.bestRound = Math.max(performance.bestRound, won);
      performance.lowest = Math.min(performance.lowest, performance.net);
    }
  }

  const field = [...performances].filter(([id]) => isContender(guests.get(id)));
  return AWARDS.flatMap((kind): Award[] => {
    if (kind === 'crowd') return crowdAward(books);
    const amount = field.reduce(
      (best, [, performance]) => Math.max(best, MEASURES[kind](performance)),
      0,
    );
    const best = field
      .filter(([, performance]) => MEASURES[kind](performance) === amount)
      .map(([id]) => id);
    return amount > 0 ? [{ kind, guests: best, amount }] : [];
  });
}

function putOnShow({ prizes, show }: Evening, award: Award): Change {
  const others = prizes.awards.filter(({ kind }) => kind !== award.kind);
  return {
    prizes: { ...prizes, ...NO_CLOSING, awards: [...others, award] },
    show: { ...show, scene: 'award' },
  };
}

export const giveAward: Handler<{ award?: Award }> = (evening, { award }) => {
  requireMain(evening, 'Prizes are given');
  if (!award) throw new Refused('not-found', 'Nobody has earned that award yet.');
  return {
    summary: { kind: 'award', award: award.kind, amount: award.amount },
    ...putOnShow(evening, award),
  };
};

function requireAward({ prizes }: Evening, kind: AwardKind): Award {
  const award = prizes.awards.find((each) => each.kind === kind);
  if (!award) throw new Refused('not-found', 'That award has not been given.');
  return award;
}

/** Shows an award as it was given, whoever has done better since. */
export const showAward: Decider<'show-award'> = (evening, { kind }) =>
  putOnShow(evening, requireAward(evening, kind));

export const withdrawAward: Decider<'withdraw-award'> = (evening, { kind }) => {
  const { prizes } = evening;
  const award = requireAward(evening, kind);
  return {
    summary: { kind: 'withdraw-award', award: kind },
    prizes: { ...prizes, awards: prizes.awards.filter((each) => each !== award) },
  };
};
