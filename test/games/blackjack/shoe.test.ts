import { expect, test } from 'vitest';
import { PACK } from '../../../electron/games/blackjack/card.ts';
import {
  freshShoe,
  isSpent,
  refillShoe,
  withCardsPutBack,
  withoutNextCard,
} from '../../../electron/games/blackjack/shoe.ts';
import { seededDice } from '../../support/dice.ts';

const leaving = (shoe, count) => ({ ...shoe, stock: shoe.stock.slice(0, count) });

test('a fresh shoe holds every card of its decks but the one burnt', () => {
  const { stock } = freshShoe(6, seededDice(1));
  const copies = PACK.map((card) => stock.filter((each) => each === card).length);
  expect(copies.sort()).toEqual([5, ...Array(51).fill(6)]);
});

test('the cut card comes out with the 234th card of 312, counting the burnt one', () => {
  const shoe = freshShoe(6, seededDice(1));
  expect([79, 78].map((left) => isSpent(leaving(shoe, left), 75))).toEqual([false, true]);
});

test('an empty shoe is refilled with everything but the cards on the table, and is then spent', () => {
  const shoe = refillShoe(leaving(freshShoe(1, seededDice(1)), 0), ['AS', 'KD'], seededDice(2));
  expect([...shoe.stock, 'AS', 'KD'].sort()).toEqual([...PACK].sort());
  expect(isSpent(shoe, 90)).toBe(true);
});

test('cards put back come out again in the same order', () => {
  const shoe = freshShoe(1, seededDice(1));
  const back = withCardsPutBack(withoutNextCard(withoutNextCard(shoe)), shoe.stock.slice(0, 2));
  expect(back).toEqual({ ...shoe, putBack: 2 });
});
