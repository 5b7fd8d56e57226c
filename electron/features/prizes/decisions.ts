// Prizes that two laptops have planned or given differently.
import { counted, figure, sentenceCase } from '../../contract/figures.ts';
import { teamWords } from '../../contract/guests/team-words.ts';
import { AWARD_NAMES } from '../../contract/prizes/views.ts';
import type { Change } from '../../core/change.ts';
import {
  acceptChoice,
  areOfSeveralLaptops,
  decisionKeyOf,
  fieldDecisions,
  isAccepted,
  yesOrNo,
  type FieldWordings,
  type OpenChoice,
  type OpenDecision,
} from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import type { DecisionFinder } from '../../core/feature.ts';
import { ownName } from '../../core/guests/guest.ts';
import { laptopNameOfOrigin } from '../../core/laptops/members.ts';
import { rivalsOf, type Edit } from '../../core/records/edits.ts';
import { editPrize, takeBackDraw } from './draws.ts';
import { namesAwarded } from './honours.ts';
import { winnersOn, type Draw } from './prizes.ts';
import { prizeNameOf, winningDraws } from './raffle.ts';

const guestNames = (ids: readonly string[], { guests }: Evening): string =>
  ids.map((id) => guests.get(id).name).join(', ');

const WORDINGS: FieldWordings = {
  rankBy: {
    title: 'What guests are ranked by',
    words: (by) => (by === 'gain' ? 'Net gain' : 'Final chips'),
  },
  teamsBy: { title: 'What teams are ranked by', words: sentenceCase },
  plannedPrizes: { title: 'A prize in the plan', words: ({ prize }) => prize },
  hasRaffle: yesOrNo('Whether there is a raffle'),
  chipsPerTicket: { title: 'The chips for a raffle ticket', words: (count) => figure(count) },
  rounding: { title: 'How raffle tickets are rounded', words: sentenceCase },
  freeTickets: { title: 'The free raffle tickets', words: (count) => figure(count) },
  ticketCap: { title: 'The most raffle tickets each', words: (count) => figure(count) },
  oneEach: yesOrNo('One raffle prize each'),
  rafflePrizes: {
    title: 'A raffle prize',
    words: ({ name, quantity = 1 }) => (quantity > 1 ? `${quantity} × ${name}` : name),
  },
  prizeDonors: { title: 'Who gave a prize', words: ({ donor }) => donor },
  draws: {
    title: 'A raffle draw',
    words: ({ guest, absent }, evening) =>
      `${guestNames([guest], evening)} ${absent ? 'was not here' : 'wins'}`,
  },
  givenAwards: {
    title: 'An award',
    words: (award, evening) =>
      `${AWARD_NAMES[award.kind]}: ${namesAwarded(evening, award, ownName).join(', ')}`,
  },
  guestPodium: {
    title: 'The podium',
    words: (podium, evening) => guestNames(winnersOn(podium), evening),
  },
  teamPodium: {
    title: 'The team podium',
    words: (podium) => winnersOn(podium).map(teamWords).join(', '),
  },
  finalResult: {
    title: 'The final’s result',
    words: ({ places }, evening) =>
      places
        .map(({ guest, chips }) => `${guestNames([guest], evening)} ${figure(chips)}`)
        .join(', '),
  },
};

/** Draws at two laptops all stand, even where they come to more than the raffle's rules allow. */
const raffleDecisions: DecisionFinder = (evening, context) => {
  const { prizes, guests, edits } = evening;
  const editsOf = (draws: readonly Draw[]): Edit[] =>
    draws.flatMap(({ id }) => rivalsOf(edits, 'draws', id).slice(0, 1));
  const takeBackChoices = (
    draws: readonly Draw[],
    wordsFor: (draw: Draw) => string,
  ): OpenChoice[] =>
    draws.map((draw) => ({
      key: draw.id,
      words: wordsFor(draw),
      note: editsOf([draw])
        .map(({ origin }) => `Drawn at ${laptopNameOfOrigin(evening, origin)}`)
        .join(),
      change: () => takeBackDraw(evening, { draw: draw.id }, context),
    }));

  const drawnTooOften = prizes.rafflePrizes.flatMap(
    ({ id, name, quantity = 1 }): OpenDecision[] => {
      const draws = winningDraws(prizes, id);
      if (draws.length <= quantity) return [];
      const allWin = (): Change =>
        editPrize(evening, { prize: id, changes: { quantity: draws.length } }, context);
      const title = `${name} has ${counted(draws.length, 'winner')}`;
      const detail = `It was drawn at two laptops, and there ${quantity > 1 ? `are ${figure(quantity)}` : 'is one'}.`;
      const choices = [
        ...takeBackChoices(draws, ({ guest }) => `Take back ${guests.get(guest).name}’s`),
        { key: 'all', words: 'Each has one', note: '', change: allWin },
      ];
      return [{ key: decisionKeyOf(draws), title, detail, choices }];
    },
  );

  const wins = prizes.plan.raffle?.oneEach ? prizes.draws.filter(({ absent }) => !absent) : [];
  const winsByGuest = Map.groupBy(wins, ({ guest }) => guests.get(guest));
  const wonTwice = [...winsByGuest].flatMap(([winner, draws]): OpenDecision[] => {
    const key = decisionKeyOf([winner, ...draws]);
    if (!areOfSeveralLaptops(editsOf(draws)) || isAccepted(evening, key)) return [];
    const title = `${winner.name} has won ${counted(draws.length, 'raffle prize')}`;
    const detail = 'They were drawn at two laptops, and the rule is one each.';
    const choices = [
      ...takeBackChoices(draws, (draw) => `Take back ${prizeNameOf(prizes, draw)}`),
      acceptChoice([key], 'They keep them', 'prize'),
    ];
    return [{ key, title, detail, choices }];
  });
  return [...drawnTooOften, ...wonTwice];
};

export const prizeDecisions: DecisionFinder = (evening, context) => [
  ...fieldDecisions(evening, 'prize', WORDINGS),
  ...raffleDecisions(evening, context),
];
