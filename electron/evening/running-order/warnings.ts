// The running order's own warnings, each of which reads several features.
import { counted } from '../../contract/figures.ts';
import type { Evening } from '../../core/evening.ts';
import type { Warning } from '../../core/feature.ts';
import { check, warnIf } from '../../core/warnings.ts';
import { finalStanding } from '../../features/table/final-hands.ts';
import { seatsAt } from '../../features/table/table.ts';
import { prizeStep, raffleInOrder, type Giving } from './next-step.ts';

export const raffleDrawn: Warning = (evening) =>
  warnIf(
    prizeStep(evening, raffleInOrder(evening)),
    'The raffle is still to be drawn, and guests leave after a final',
    'raffle',
  );

export const setUpDone: Warning = ({ id, guests, show, prizes, order }, { records }) => {
  const { plan, rafflePrizes } = prizes;
  const named = [...plan.guests, ...plan.teams, ...plan.awards, ...rafflePrizes].filter(
    Boolean,
  ).length;
  const isPrinted = records.ofKinds(id, ['printed']).length > 0;
  return [
    check(
      `${counted(guests.size, 'guest')} on the list`,
      guests.size === 0 && 'No guest list',
      'import',
    ),
    ...(order.extras.includes('doors')
      ? [check('The guests’ cards are printed', !isPrinted && 'No cards printed', 'cards')]
      : []),
    check('The event’s logo is on the projector', !show.logo && 'No logo', 'logos'),
    check(`${counted(named, 'prize')} named`, named === 0 && 'No prizes named', 'prizes'),
  ];
};

export const finalPlayed: Warning = ({ prizes, order, table }) => {
  const standing = finalStanding(table);
  const isStarted = standing !== null;
  const isOver = standing ? standing.over : prizes.final !== null;
  const unmet = seatsAt(table).length - order.introduced;
  const areMet = isOver || (isStarted && (unmet === 0 || standing.played > 0));
  const unchosen = !isStarted && !isOver && 'The finalists are not chosen';
  const toMeet = isStarted ? `${counted(unmet, 'finalist')} to introduce` : 'Nobody is introduced';
  const unwon = !isOver && 'The final is still to be won';
  return [
    check('The finalists are chosen', unchosen, 'line-up'),
    check('The finalists are introduced', !areMet && toMeet, null),
    check('The final is won', unwon, isStarted ? 'table' : null),
  ];
};

export const checkEachGiven =
  (inOrder: (evening: Evening) => Giving[]): Warning =>
  (evening) =>
    inOrder(evening).map(({ name, step }) => {
      const isSkipped = step !== null && evening.order.skipped.includes(step.prize);
      return { words: isSkipped ? `${name}: skipped` : name, done: !step, cure: null };
    });
