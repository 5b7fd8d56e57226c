// Draws at two laptops all stand, even where they come to more than the raffle's rules allow.
import { counted, figure } from '../../contract/figures.ts';
import type { Change } from '../change.ts';
import { rivalsOf, type Edit } from '../edits/edits.ts';
import { nameOfOrigin } from '../live/members.ts';
import { editPrize, takeBackDraw } from '../prizes/draws.ts';
import type { Draw } from '../prizes/prizes.ts';
import { winningDraws } from '../prizes/raffle.ts';
import {
  accepting,
  areOfSeveralLaptops,
  isAccepted,
  keyOf,
  type DecisionFinder,
  type OpenChoice,
  type OpenDecision,
} from './decision.ts';

export const raffleDecisions: DecisionFinder = (evening, context) => {
  const { prizes, guests, edits } = evening;
  const editsOf = (draws: readonly Draw[]): Edit[] =>
    draws.flatMap(({ id }) => rivalsOf(edits, 'draws', id).slice(0, 1));
  const takingBack = (draws: readonly Draw[], wordsFor: (draw: Draw) => string): OpenChoice[] =>
    draws.map((draw) => ({
      key: draw.id,
      words: wordsFor(draw),
      note: editsOf([draw])
        .map(({ origin }) => `Drawn at ${nameOfOrigin(evening, origin)}`)
        .join(),
      change: () => takeBackDraw(evening, { draw: draw.id }, context),
    }));

  const overdrawn = prizes.rafflePrizes.flatMap(({ id, name, quantity = 1 }): OpenDecision[] => {
    const draws = winningDraws(prizes, id);
    if (draws.length <= quantity) return [];
    const allWin = (): Change =>
      editPrize(evening, { prize: id, changes: { quantity: draws.length } }, context);
    return [
      {
        key: keyOf(draws),
        title: `${name} has ${counted(draws.length, 'winner')}`,
        detail: `It was drawn at two laptops, and there ${quantity > 1 ? `are ${figure(quantity)}` : 'is one'}.`,
        choices: [
          ...takingBack(draws, ({ guest }) => `Take back ${guests.get(guest).name}’s`),
          { key: 'all', words: 'Each has one', note: '', change: allWin },
        ],
      },
    ];
  });

  const wins = prizes.plan.raffle?.oneEach ? prizes.draws.filter(({ absent }) => !absent) : [];
  const wonTwice = [...Map.groupBy(wins, ({ guest }) => guests.get(guest))].flatMap(
    ([winner, draws]): OpenDecision[] => {
      const key = keyOf([winner, ...draws]);
      if (!areOfSeveralLaptops(editsOf(draws)) || isAccepted(evening, key)) return [];
      const prizeOf = ({ prize }: Draw): string =>
        prizes.rafflePrizes.find(({ id }) => id === prize)?.name ?? '';
      return [
        {
          key,
          title: `${winner.name} has won ${counted(draws.length, 'raffle prize')}`,
          detail: 'They were drawn at two laptops, and the rule is one each.',
          choices: [
            ...takingBack(draws, (draw) => `Take back ${prizeOf(draw)}`),
            accepting([key], 'They keep them', 'prize'),
          ],
        },
      ];
    },
  );
  return [...overdrawn, ...wonTwice];
};
