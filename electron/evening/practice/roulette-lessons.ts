// Three spins that meet outside bets, a number, a split, Same bets, an undo and the zero.
import type { Place, Pocket } from '../../contract/roulette/rules.ts';
import type { Course, Lesson } from './lessons.ts';

const chip = (box: number, on: Place, words: string): Lesson => ({
  command: 'place-chip',
  box,
  on,
  words,
});

/** The app's clock ends the second lesson, so the coach does not speak of the number before the ball stops. */
const spin = (pocket: Pocket, words: string): Lesson[] => [
  { command: 'deal', box: null, pocket, words },
  { command: 'hurry', box: null, words: 'Watch the ball. The app pays as soon as it stops.' },
];

export const ROULETTE_COURSE: Course = {
  lessons: [
    chip(1, 'red', 'Priya wants red. Her box is picked, so press Red on the layout.'),
    chip(2, '17', 'Tom’s lucky number is 17. Press his box, and then 17.'),
    chip(3, 'dozen-2', 'Press Amara’s box, choose any chip at the left, and press 13 to 24.'),
    ...spin('17', 'Read the Say line aloud: it always has your words. Then press No more bets.'),
    {
      command: 'same-bets',
      box: null,
      words: 'Tom wins 35 to 1, and Amara 2 to 1. They all go again: press Same bets.',
    },
    chip(2, '17-20', 'Tom adds a split. Press his box, and then the line between 17 and 20.'),
    {
      command: 'undo',
      box: null,
      words: 'He meant 14 and 17! Any chip can be taken back: press Undo.',
    },
    chip(2, '14-17', 'Now press the line between 14 and 17.'),
    ...spin('14', 'Press No more bets, or Enter.'),
    chip(1, 'black', 'All three won. Priya changes to black: press her box, and then Black.'),
    chip(3, '0', 'Amara tries the zero. Press her box, and then 0.'),
    ...spin('0', 'Tom sits this one out. Press No more bets.'),
  ],
  farewell: 'Zero is neither red nor black, so only Amara won. You are ready: spin on, or leave.',
};
