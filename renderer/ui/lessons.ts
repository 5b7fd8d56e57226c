import type { Card } from '../../electron/contract/table/felt-view.ts';
import { oddsWords } from '../../electron/contract/table/rule-words.ts';
import type { Rules } from '../../electron/contract/table/rules.ts';

export interface Lesson {
  readonly heading: string;
  readonly words: string;
  readonly cards: readonly Card[];
}

const PAIRS: readonly (readonly [value: number, cards: readonly Card[]])[] = [...'8A9762354T'].map(
  (rank) => [
    rank === 'A' ? 1 : rank === 'T' ? 10 : Number(rank),
    [`${rank}S`, `${rank}H`] as Card[],
  ],
);

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function writeSplitLesson({ maxHands, noSplit }: Rules): Lesson | null {
  const example = PAIRS.find(([value]) => !noSplit.includes(value));
  if (maxHands === 1 || !example) return null;
  const namePairs = (values: readonly number[]): string =>
    alternatives.format(values.map((value) => (value === 1 ? 'aces' : `${value}s`)));
  const allowed = PAIRS.map(([value]) => value)
    .filter((value) => !noSplit.includes(value))
    .sort((a, b) => a - b);
  let which = '';
  if (noSplit.length > 0)
    which = noSplit.length > 5 ? ` Only ${namePairs(allowed)}.` : ` Not ${namePairs(noSplit)}.`;
  return {
    heading: 'Split',
    words: `Play a pair as two hands, for a second bet.${which}`,
    cards: example[1],
  };
}

export function writeLessons(rules: Rules): Lesson[] {
  const doubleOn = {
    any: 'any two cards',
    '9-11': 'a total of 9, 10 or 11',
    '10-11': 'a total of 10 or 11',
  }[rules.doubleOn];
  const giveUp = rules.surrender ? ' Or surrender, for half your bet.' : '';
  return [
    {
      heading: 'The aim',
      words: 'Get nearer 21 than the dealer. Pictures are 10, aces 1 or 11.',
      cards: ['KD', 'QS'],
    },
    {
      heading: 'Blackjack',
      words: `An ace and a ten as your first two cards pays ${oddsWords(rules.blackjackPays)}.`,
      cards: ['AS', 'JH'],
    },
    {
      heading: 'Hit or stand',
      words: `Take cards until you are happy.${giveUp || ' Pass 21 and you are bust.'}`,
      cards: ['9C', '4D'],
    },
    {
      heading: 'Double',
      words: `On ${doubleOn}, double your bet for one more card.`,
      cards: ['6H', '5C'],
    },
    writeSplitLesson(rules) ?? {
      heading: 'Insurance',
      words: 'Under an ace, bet that the dealer has blackjack. It pays 2 to 1.',
      cards: ['AD'],
    },
    {
      heading: 'The dealer',
      words: `Draws to 16, and ${rules.dealerHitsSoft17 ? 'on a soft 17' : 'stands on 17'}. A tie returns your bet.`,
      cards: ['TS', '7D'],
    },
  ];
}
