// Feats at the blackjack table, found in the record. Chips from anywhere else play no part.
import { AWARDS, type AwardKind } from '../../contract/prizes/views.ts';
import { Refused } from '../../contract/refusal.ts';
import { settledRounds, type Books } from '../../core/books.ts';
import type { Change } from '../../core/change.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { isContender } from '../../core/guests/guest.ts';
import { isBlackjack } from '../../games/blackjack/hand.ts';
import { correctionsInBooks } from '../cashier/index.ts';
import { crowdStandings, scoresIn } from '../crowd/index.ts';
import { replayRound } from '../table/index.ts';
import { NO_CLOSING, type Award } from './prizes.ts';

interface Form {
  blackjacks: number;
  bestRound: number;
  net: number;
  lowest: number;
}

const MEASURES: Record<Exclude<AwardKind, 'crowd'>, (form: Form) => number> = {
  blackjacks: ({ blackjacks }) => blackjacks,
  'biggest-win': ({ bestRound }) => bestRound,
  // Only somebody who has been behind can come back.
  comeback: ({ net, lowest }) => (lowest < 0 ? net - lowest : 0),
};

function crowdAward(books: Books): Award[] {
  const field = crowdStandings(books.evening, scoresIn(books)).filter(
    ({ guest }) => guest?.role !== 'staff',
  );
  const best = field.filter(({ rank }) => rank === field[0]?.rank);
  const amount = best[0]?.points ?? 0;
  const idsOf = (areGuests: boolean): string[] =>
    best.filter(({ guest }) => Boolean(guest) === areGuests).map(({ id }) => id);
  return amount > 0 ? [{ kind: 'crowd', guests: idsOf(true), players: idsOf(false), amount }] : [];
}

/** Ties are shared. An award that nobody has earned is left out. */
export function awardsFrom(books: Books): Award[] {
  const { guests } = books.evening;
  const forms = new Map<string, Form>();
  function formOf(guest: string): Form {
    const form = forms.get(guests.idOf(guest)) ?? {
      blackjacks: 0,
      bestRound: 0,
      net: 0,
      lowest: 0,
    };
    forms.set(guests.idOf(guest), form);
    return form;
  }

  const corrections = Map.groupBy(correctionsInBooks(books), ({ round }) => round);
  for (const round of settledRounds(books)) {
    // From the cards, since a blackjack that ties is recorded as any other push.
    for (const { guest, hands } of replayRound(round).boxes) {
      formOf(guest).blackjacks += Number(hands.some(isBlackjack));
    }
    const paid = [...round.results, ...(corrections.get(round.id) ?? [])];
    for (const [form, results] of Map.groupBy(paid, ({ guest }) => formOf(guest))) {
      const won = results.reduce((sum, { net }) => sum + net, 0);
      form.net += won;
      form.bestRound = Math.max(form.bestRound, won);
      form.lowest = Math.min(form.lowest, form.net);
    }
  }

  const field = [...forms].filter(([id]) => isContender(guests.get(id)));
  return AWARDS.flatMap((kind): Award[] => {
    if (kind === 'crowd') return crowdAward(books);
    const amount = field.reduce((best, [, form]) => Math.max(best, MEASURES[kind](form)), 0);
    const best = field.filter(([, form]) => MEASURES[kind](form) === amount).map(([id]) => id);
    return amount > 0 ? [{ kind, guests: best, amount }] : [];
  });
}

function onShow({ prizes, show }: Evening, award: Award): Change {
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
    ...onShow(evening, award),
  };
};

function given({ prizes }: Evening, kind: AwardKind): Award {
  const award = prizes.awards.find((each) => each.kind === kind);
  if (!award) throw new Refused('not-found', 'That award has not been given.');
  return award;
}

/** As it was given, whoever has done better since. */
export const showAward: Decider<'show-award'> = (evening, { kind }) =>
  onShow(evening, given(evening, kind));

export const withdrawAward: Decider<'withdraw-award'> = (evening, { kind }) => {
  const { prizes } = evening;
  const award = given(evening, kind);
  return {
    summary: { kind: 'withdraw-award', award: kind },
    prizes: { ...prizes, awards: prizes.awards.filter((each) => each !== award) },
  };
};
