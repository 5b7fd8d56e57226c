// Chi-squared tests of the shuffle. The dice are seeded, so each verdict is the same on every run.
import { describe, expect, test } from 'vitest';
import { PACK } from '../../../electron/games/blackjack/card.ts';
import { shuffle } from '../../../electron/games/blackjack/shoe.ts';
import { seededDice } from '../../support/dice.ts';

const SIZE = PACK.length;
const SHUFFLES = 60_000;
const CARDS = PACK.map((_, card) => card);

/**
 * How many standard deviations a table of counts is from even. A shuffle puts a mark in each cell
 * with chance 1 in 52, so each term has a mean of one.
 */
function strayOf(shuffle, marks, counted) {
  const dice = seededDice(2026);
  const counts = new Uint32Array(SIZE * SIZE);
  for (let run = 0; run < SHUFFLES; run++)
    for (const [row, column] of marks(shuffle(CARDS, dice))) counts[row * SIZE + column]++;
  const cells = [...counts].filter((_, cell) => counted(Math.floor(cell / SIZE), cell % SIZE));
  const expected = SHUFFLES / SIZE;
  const variance = expected * (1 - 1 / SIZE);
  const chiSquared = cells.reduce((sum, count) => sum + (count - expected) ** 2 / variance, 0);
  return Math.abs(chiSquared - cells.length) / Math.sqrt(2 * cells.length);
}

const byPosition = (shuffle) =>
  strayOf(
    shuffle,
    (order) => order.entries(),
    () => true,
  );
const byAdjacentPair = (shuffle) =>
  strayOf(
    shuffle,
    (order) => order.slice(1).map((card, at) => [order[at], card]),
    (first, second) => first !== second,
  );

const FAIR = 4;

describe('the shuffle', () => {
  test('puts every card in every position equally often', () => {
    expect(byPosition(shuffle)).toBeLessThan(FAIR);
  });

  test('follows every card with every other equally often', () => {
    expect(byAdjacentPair(shuffle)).toBeLessThan(FAIR);
  });

  test('turns the 720 ways that the dice can fall into the 720 orders of six cards', () => {
    const orders = Array.from({ length: 720 }, (_, way) => {
      const dice = (limit) => [way % limit, (way = Math.floor(way / limit))][0];
      return shuffle([...'ABCDEF'], dice).join('');
    });
    expect(new Set(orders).size).toBe(720);
  });
});

describe('the same tests catch', () => {
  function swappingWithAny(cards, dice) {
    const order = [...cards];
    for (const at of order.keys()) {
      const pick = dice(order.length);
      [order[at], order[pick]] = [order[pick], order[at]];
    }
    return order;
  }
  const neverStaying = (cards, dice) => shuffle(cards, (limit) => dice(limit - 1));
  const modulo = (cards, dice) => shuffle(cards, (limit) => dice(256) % limit);
  const stoppingShort = (cards, dice) =>
    shuffle(cards, (limit) => (limit < 30 ? limit - 1 : dice(limit)));
  // A cut is fair by position: only the second test can see what is wrong with it.
  function cutOnly(cards, dice) {
    const cut = dice(cards.length);
    return [...cards.slice(cut), ...cards.slice(0, cut)];
  }

  test.each([swappingWithAny, neverStaying, modulo].map((shuffle) => [shuffle.name, shuffle]))(
    '%s, by position',
    (_name, shuffle) => {
      expect(byPosition(shuffle)).toBeGreaterThan(2 * FAIR);
    },
  );

  test.each([cutOnly, stoppingShort].map((shuffle) => [shuffle.name, shuffle]))(
    '%s, by adjacent pair',
    (_name, shuffle) => {
      expect(byAdjacentPair(shuffle)).toBeGreaterThan(2 * FAIR);
    },
  );
});
