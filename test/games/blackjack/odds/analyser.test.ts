import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oddsLine } from '../../../../electron/cli/odds.ts';
import { PACK, valueOf } from '../../../../electron/games/blackjack/card.ts';
import { moveFoul } from '../../../../electron/games/blackjack/moves.ts';
import { adviceFor, hintFor } from '../../../../electron/games/blackjack/odds/advice.ts';
import { Analyser } from '../../../../electron/games/blackjack/odds/analyser.ts';
import { cardOf, VALUES } from '../../../../electron/games/blackjack/odds/card-set.ts';
import { chartOf } from '../../../../electron/games/blackjack/odds/chart.ts';
import { splitWorth } from '../../../../electron/games/blackjack/odds/split-worth.ts';
import { UpCardOdds } from '../../../../electron/games/blackjack/odds/up-card-odds.ts';
import { advance, isOver, openRound } from '../../../../electron/games/blackjack/round.ts';
import { PRESETS } from '../../../../electron/games/blackjack/rules.ts';
import { settle } from '../../../../electron/games/blackjack/settlement.ts';
import { sampled } from '../../../support/samples.ts';
import { playOut } from './play-out.ts';

const cardsOf = (text) => text.split(' ').map((rank) => `${rank}X`);
const ask = (question) => oddsLine(JSON.stringify(question));

test.each(readFileSync('test/fixtures/odds.jsonl', 'utf8').trim().split('\n').map(JSON.parse))(
  'agrees with $source: $name $hand v $up',
  ({ expect: published, ...question }) => {
    const answer = ask(question);
    if (!question.hand) {
      return expect(Math.abs(answer.houseEdge - published.houseEdge)).toBeLessThan(
        published.within,
      );
    }
    expect([answer.best, Object.keys(answer.value)]).toEqual([
      published.best,
      Object.keys(published.value),
    ]);
    for (const [move, value] of Object.entries(published.value)) {
      expect(Math.abs(answer.value[move] - value)).toBeLessThan(0.00001);
    }
  },
);

/** Walks every card that the real engine could be dealt from one deck, with no algebra at all. */
function byExhaustion(rules, hand, up, first) {
  const analyser = new Analyser(rules);
  const left = Array(11).fill(0);
  for (const card of PACK) left[valueOf(card)]++;
  for (const card of [...hand, up]) left[valueOf(card)]--;
  const dealt = [hand[0], up, hand[1]].map((card) => ({ kind: 'card', card }));

  function gain(round, size, opening) {
    if (isOver(round)) return settle(round).reduce((sum, { net }) => sum + net, 0) / 10;
    const { awaits } = round;
    if (awaits.kind === 'insurance')
      return gain(advance(round, { kind: 'insurance', box: 1, answer: 'decline' }), size, opening);
    if (awaits.kind === 'move') {
      const moves = ['stand', 'hit', 'double', 'split'].filter(
        (move) => !moveFoul(move, awaits.hand, awaits.box, rules),
      );
      const kind =
        opening ??
        (moves.includes('split')
          ? 'split'
          : hintFor(analyser, { cards: awaits.hand.cards, up, moves, doubleShare: 1 }));
      return gain(advance(round, { kind, extra: 10 }), size);
    }
    let sum = 0;
    for (const value of VALUES.filter((each) => left[each] > 0)) {
      const chance = left[value]-- / size;
      sum += chance * gain(advance(round, { kind: 'card', card: cardOf(value) }), size - 1);
      left[value]++;
    }
    return sum;
  }
  return gain(
    dealt.reduce(advance, openRound(rules, [{ box: 1, guest: 'g', amount: 10 }])),
    49,
    first,
  );
}

test.each([
  ['T 4', 'T', 'hit', {}],
  ['T 2', 'A', 'hit', { originalBetsOnly: true, dealerHitsSoft17: true }],
  ['6 5', 'A', 'double', {}],
  ['6 5', 'T', 'double', { originalBetsOnly: true }],
  ['A A', 'T', 'split', {}],
  ['A A', 'T', 'split', { originalBetsOnly: true, resplitAces: true, maxHands: 3 }],
])(
  '%s against %s, to %s with %j, is what the engine pays over every possible deal',
  (hand, up, move, changes) => {
    const rules = { ...PRESETS['fun-casino'], decks: 1, ...changes };
    const value = new Analyser(rules).values(cardsOf(hand), valueOf(up))[move];
    expect(value).toBeCloseTo(byExhaustion(rules, cardsOf(hand), `${up}X`, move), 10);
  },
);

test('in a deep shoe, the short cut in a split is out by less than 0.00002', () => {
  const rules = { ...PRESETS.classic, decks: 4 };
  for (const against of [1, 6, 10].map((up) => new UpCardOdds(up, rules))) {
    const errors = VALUES.map((pair) =>
      Math.abs(splitWorth(pair, against, rules) - splitWorth(pair, against, rules, Infinity)),
    );
    expect(Math.max(...errors)).toBeLessThan(0.00002);
  }
});

for (const [preset, changes] of [
  ['fun-casino', {}],
  ['classic', {}],
  [
    'classic',
    { decks: 1, surrender: true, blackjackPays: '1:1', dealerHitsSoft17: true, doubleOn: '10-11' },
  ],
]) {
  const name = `the engine, playing the hints at ${preset} with ${JSON.stringify(changes)}, lands on the computed edge`;
  sampled(name, { small: 30_000, full: 300_000 }, (rounds) => {
    const { computed, played, error } = playOut({ ...PRESETS[preset], ...changes }, rounds, 1);
    expect(error).toBeLessThan(0.25 * Math.sqrt(300_000 / rounds));
    expect(Math.abs(played - computed)).toBeLessThan(4 * error);
  });
}

test('each rule moves the edge the way that it must', { tags: ['slow'] }, () => {
  const edge = (changes) => new Analyser({ ...PRESETS.classic, decks: 2, ...changes }).houseEdge();
  const usual = edge({});
  const kinder = [{ decks: 1 }, { surrender: true }, { blackjackPays: '2:1' }];
  const meaner = [
    { doubleOn: '9-11' },
    { doubleAfterSplit: false },
    { maxHands: 2 },
    { noSplit: [8] },
    { resplitAces: false },
    { hitSplitAces: false },
  ];
  expect([
    kinder.filter((it) => edge(it) >= usual),
    meaner.filter((it) => edge(it) <= usual),
  ]).toEqual([[], []]);
  expect(edge({ holeCard: 'none', originalBetsOnly: true })).toBeCloseTo(usual, 10);
});

test('the chart follows the rules: with no hole card, nothing is doubled against a ten', () => {
  const chart = (preset, changes) => chartOf(new Analyser({ ...PRESETS[preset], ...changes }));
  const row = (preset, changes, table, total) => {
    const rows = chart(preset, changes)[table];
    return rows
      .find(({ from, to }) => from <= total && total <= to)
      .cells.map(({ move }) => move.slice(0, 2))
      .join(' ');
  };
  expect(row('classic', {}, 'hard', 11)).toBe('do do do do do do do do do hi');
  expect(row('fun-casino', {}, 'hard', 11)).toBe('do do do do do do do do hi hi');
  expect(row('fun-casino', {}, 'pairs', 8)).toBe('sp sp sp sp sp sp sp sp hi hi');
  expect(row('classic', { surrender: true }, 'hard', 16)).toBe('st st st st st hi hi su su su');
});

describe('the chances for a hand', () => {
  const chances = (holeCard, hand, up, others = []) =>
    adviceFor(new Analyser({ ...PRESETS.classic, decks: 1, holeCard }), {
      cards: cardsOf(hand),
      up: `${up}X`,
      faceUp: [...cardsOf(`${hand} ${up}`), ...others],
      moves: ['stand', 'hit'],
      doubleShare: 1,
    });

  test('count every card that is face up', () => {
    expect(chances('none', 'T 2', '6').bust).toBeCloseTo(15 / 49, 12);
    expect(chances('none', 'T 2', '6', cardsOf('K Q 3')).bust).toBeCloseTo(13 / 46, 12);
    expect(chances('none', 'A 6', '6').bust).toBe(0);
  });

  test('know that a peeked hole card is no ten', () => {
    expect(chances('peek', 'T 2', 'A').bust).toBeCloseTo(15 / 48, 12);
    const { stand } = new Analyser({ ...PRESETS.classic, decks: 1 }).values(cardsOf('T 2'), 1);
    expect(2 * chances('peek', 'T 2', 'A').win - 1).toBeCloseTo(stand, 12);
  });

  test('are not given for real cards that one deck could not hold', () => {
    expect(chances('none', '5 5', '5', cardsOf('5 5'))).toBeNull();
  });
});

test.each([
  [{ hand: 'T 6' }, '"up" must be'],
  [{ up: 'T' }, 'two cards or more'],
  [{ hand: 'T 6 9', up: '5' }, 'bust'],
  [{ hand: 'T Z', up: '5' }, 'no card called "Z"'],
  [{ hand: '2 2 2 2', up: '2', rules: { decks: 1 } }, 'from 1 deck'],
  [{ rules: { surrender: true } }, 'Surrender needs'],
  [[], 'JSON object'],
])('%j is refused', (question, words) => expect(ask(question).error).toMatch(words));

test('a blackjack, a 21 and a surrender have their plain values', () => {
  expect(ask({ preset: 'classic', hand: 'A K', up: 'T' })).toEqual({
    best: 'stand',
    value: { stand: 1.5 },
  });
  expect(ask({ hand: 'A K', up: 'T' }).value.stand).toBeCloseTo(2 * (1 - 23 / 309), 6);
  expect(Object.keys(ask({ hand: '7 7 7', up: 'T' }).value)).toEqual(['stand']);
  expect(
    ask({ preset: 'classic', rules: { surrender: true }, hand: 'T 6', up: 'A' }),
  ).toMatchObject({ best: 'surrender', value: { surrender: -0.5 } });
});
