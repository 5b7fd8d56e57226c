import { POINTS } from '../../electron/contract/crowd/views.ts';
import type { TableSheet } from '../../electron/contract/exports/papers.ts';
import { PAYS } from '../../electron/contract/roulette/rules.ts';
import { oddsWords } from '../../electron/contract/table/rule-words.ts';

type Step = readonly [heading: string, words: string];

const AIM =
  'Get nearer to 21 than the dealer, without going over. Pictures count 10, and an ace 1 or 11.';

export const invitation = ({ isForChips, hasRoulette }: TableSheet): string =>
  isForChips && hasRoulette
    ? 'Play blackjack and roulette on your own phone. There is nothing to install.'
    : 'Play blackjack from your seat, on your own phone. There is nothing to install.';

export function aboutRoulette({ isForChips, hasRoulette }: TableSheet): Step | null {
  if (!hasRoulette) return null;
  return [
    'Roulette',
    isForChips
      ? `Tap red or black to win ${PAYS['even-chance']} to 1, or a number to win ${PAYS.straight} to 1.`
      : 'Give your bet to the dealer, and follow the wheel on your phone.',
  ];
}

export function howToPlay({ isForChips, blackjackPays }: TableSheet): Step[] {
  if (isForChips)
    return [
      ['The aim', `${AIM} Blackjack pays ${oddsWords(blackjackPays)}.`],
      [
        'Back a box',
        'Before the deal, tap a box and then a chip. Watch the big screen: when that player wins, so do you.',
      ],
      [
        'Play with the room',
        'In a room round we all get the same cards. Tap a chip, then hit or stand before the clock runs out.',
      ],
    ];
  return [
    ['The aim', AIM],
    [
      'Back a box',
      `Before the deal, tap a box. You score ${POINTS.win} points if it wins, ${POINTS.blackjack} for a blackjack and ${POINTS.push} for a tie.`,
    ],
    [
      'Have your say',
      `Hit or stand? Vote on every hand as it is played, and score ${POINTS.bestPlay} points for the best play.`,
    ],
  ];
}
