import type { Card } from '../../../electron/contract/table/felt-view.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import { language, m } from '../../ui/messages.ts';
import { oddsWords } from '../../ui/sentences.ts';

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

const namePairs = (values: readonly number[]): string =>
  new Intl.ListFormat(language.value, { type: 'disjunction' }).format(
    values.map((value) =>
      value === 1 ? m.projector_lesson_pair_of_aces() : m.projector_lesson_pair_of({ value }),
    ),
  );

function writeSplitLesson({ maxHands, noSplit }: Rules): Lesson | null {
  const example = PAIRS.find(([value]) => !noSplit.includes(value));
  if (maxHands === 1 || !example) return null;
  const allowed = PAIRS.map(([value]) => value)
    .filter((value) => !noSplit.includes(value))
    .sort((a, b) => a - b);
  const which = noSplit.length === 0 ? 'any' : noSplit.length > 5 ? 'only' : 'not';
  return {
    heading: m.common_move({ move: 'split' }),
    words: m.projector_lesson_split_words({
      which,
      pairs: namePairs(which === 'only' ? allowed : noSplit),
    }),
    cards: example[1],
  };
}

export function writeLessons(rules: Rules): Lesson[] {
  return [
    {
      heading: m.projector_lesson_aim(),
      words: m.projector_lesson_aim_words(),
      cards: ['KD', 'QS'],
    },
    {
      heading: m.common_blackjack(),
      words: m.projector_lesson_blackjack_words({ odds: oddsWords(rules.blackjackPays) }),
      cards: ['AS', 'JH'],
    },
    {
      heading: m.projector_lesson_hit(),
      words: rules.surrender
        ? m.projector_lesson_hit_or_surrender_words()
        : m.projector_lesson_hit_words(),
      cards: ['9C', '4D'],
    },
    {
      heading: m.common_move({ move: 'double' }),
      words: m.projector_lesson_double_words({ on: rules.doubleOn }),
      cards: ['6H', '5C'],
    },
    writeSplitLesson(rules) ?? {
      heading: m.common_insurance(),
      words: m.projector_lesson_insurance_words(),
      cards: ['AD'],
    },
    {
      heading: m.projector_lesson_dealer(),
      words: m.projector_lesson_dealer_words({ soft17: rules.dealerHitsSoft17 ? 'hit' : 'stand' }),
      cards: ['TS', '7D'],
    },
  ];
}
