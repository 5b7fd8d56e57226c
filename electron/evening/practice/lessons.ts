// Three rounds that meet a hit, a double, a split, an undo and insurance, a command at a time.
import type { Command } from '../../contract/requests.ts';
import type { Place, Pocket } from '../../contract/roulette/rules.ts';
import type { Handler } from '../../core/feature.ts';
import { requireTable } from '../../features/table/table.ts';
import type { Card } from '../../games/blackjack/card.ts';

export interface Lesson {
  readonly words: string;
  readonly command: Command['type'];
  /** The box whose button the learner is to press. */
  readonly box: number | null;
  /** At roulette, the place for the chip, and the number that the spin draws. */
  readonly on?: Place;
  readonly pocket?: Pocket;
}

export interface Course {
  readonly lessons: readonly Lesson[];
  readonly farewell: string;
}

/** The sample guests sit from box 1, and the learner takes the next box. */
export const SAMPLE_GUESTS = ['Priya', 'Tom', 'Amara'];

/** For each round: the deal, then what the lessons and the dealer draw. */
const STACKED_CARDS = `
  TS 9D AS 7C 6H QH 3C KD 6S   7H 8D  TD 9C
  6D 8S TC TH 7S 5C 8H 9S 8C   KS QD 3D 9H  JS
  9C KH 7D QC AH JC 9S JD 9D   KC`
  .trim()
  .split(/\s+/) as Card[];

const STEPS: readonly (readonly [Lesson['command'], Lesson['box'], string])[] = [
  ['seat-walk-in', 4, 'Three guests are waiting. Join them: press box 4, and type your name.'],
  ['add-chip', 1, 'Take the bets. Tap any chip for Priya, at box 1.'],
  ['add-chip', 2, 'Now a chip for Tom. A second tap would add to it.'],
  ['add-chip', 3, 'One for Amara.'],
  ['add-chip', 4, 'And one for yourself.'],
  ['deal', null, 'Read the Say line aloud: it always has your words. Then press Deal.'],
  ['stand', 1, 'The lit box plays. Priya is happy with 20, so press Stand.'],
  ['hit', 2, 'Tom wants a card. Press Hit.'],
  ['stand', 2, 'That will do for Tom. Press Stand, or the S key.'],
  ['hit', 4, 'Amara’s blackjack is paid already. You have 13: take a card.'],
  ['deal', null, 'The dealer’s hand plays itself, and the winners are paid. Deal the same bets.'],
  ['double', 1, 'Priya has 11, and doubles: twice the bet, for one more card.'],
  ['split', 2, 'Tom has a pair of eights. Split them into two hands.'],
  ['stand', 2, 'The hands play one at a time. Stand on the first.'],
  ['hit', 2, 'Tom wants a card on his second hand.'],
  ['stand', 2, 'And he stands on 20.'],
  ['stand', 3, 'Amara has 19. Press Stand.'],
  ['undo', null, 'But she was still thinking! Any slip can be put right: press Undo.'],
  ['stand', 3, 'Now she has decided. Press Stand.'],
  ['stand', 4, 'Stand on your own 18.'],
  ['deal', null, 'One more round. Press Deal same bets, or Enter.'],
  ['insure', 2, 'You show an ace, so guests may insure against a blackjack. Tom does.'],
  ['close-insurance', null, 'Nobody else wants it. Press No more insurance.'],
  ['stand', 1, 'Everyone stands this time. Priya first.'],
  ['stand', 2, 'Then Tom.'],
  ['stand', 3, 'Then Amara.'],
  ['stand', 4, 'Then you.'],
];

const LESSONS: readonly Lesson[] = STEPS.map(([command, box, words]) => ({
  command,
  box,
  words,
}));

export const BLACKJACK_COURSE: Course = {
  lessons: LESSONS,
  farewell: 'Tom’s insurance paid off. You are ready: deal on as you like, or leave.',
};

export const stackForLessons: Handler<unknown> = (evening) => {
  const table = requireTable(evening);
  const rest = [...table.shoe.stock];
  for (const card of STACKED_CARDS) rest.splice(rest.indexOf(card), 1);
  return { table: { ...table, shoe: { ...table.shoe, stock: [...STACKED_CARDS, ...rest] } } };
};
