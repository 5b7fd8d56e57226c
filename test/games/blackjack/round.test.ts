import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replayLine } from '../../../electron/cli/replay.ts';
import { PACK } from '../../../electron/games/blackjack/card.ts';
import { Croupier } from '../../../electron/games/blackjack/croupier.ts';
import { faceUpCards } from '../../../electron/games/blackjack/felt.ts';
import { isTwoCard21, totalOf } from '../../../electron/games/blackjack/hand.ts';
import { moveFoul, MOVES } from '../../../electron/games/blackjack/moves.ts';
import {
  advance,
  boxesToInsure,
  IllegalPlay,
  isOver,
  openRound,
} from '../../../electron/games/blackjack/round.ts';
import { PRESETS } from '../../../electron/games/blackjack/rules.ts';
import { blackjackWinnings, settle } from '../../../electron/games/blackjack/settlement.ts';
import { freshShoe } from '../../../electron/games/blackjack/shoe.ts';
import { anyRules, anySeed, forAll } from '../../support/arbitraries.ts';
import { seededDice } from '../../support/dice.ts';
import { sampled } from '../../support/samples.ts';
import { playByTheBook } from './rule-book.ts';

const anyBets = fc.dictionary(fc.constantFrom(...'1234567'), fc.integer({ min: 1, max: 500 }), {
  minKeys: 1,
});
// Shoes short of ranks bring on the rare cases: resplits, blackjacks on both sides, long soft hands.
const anyRanks = fc.constantFrom(
  'A23456789TJQK',
  'A23456789TJQK',
  'AAT8',
  'AK',
  '88T3',
  'A256',
  '45TQ',
);

describe('a hand', () => {
  test.each([
    ['AS 6D', 17, true],
    ['AS 6D TC', 17, false],
    ['AS AD', 12, true],
    ['5S AD AC 5H', 12, false],
    ['KS QD 2C', 22, false],
  ])('%s is %i', (cards, best, soft) => {
    expect(totalOf(cards.split(' '))).toEqual({ best, soft });
  });

  test('64 of the 1,326 ways to hold two cards of one pack make 21', () => {
    const pairs = PACK.flatMap((first, at) => PACK.slice(at + 1).map((second) => [first, second]));
    expect([pairs.length, pairs.filter(isTwoCard21).length]).toEqual([1326, 64]);
  });

  test('a blackjack on the largest bets is still paid to the chip', () => {
    const rules = { ...PRESETS.classic, blackjackPays: '6:5' };
    expect(blackjackWinnings(999_999_999_999_999, rules)).toBe(1_199_999_999_999_999);
  });
});

describe('a round', () => {
  test('is dealt in the order that its boxes are given', () => {
    const bets = [5, 2].map((box) => ({ box, guest: 'g', amount: 10 }));
    const cards = ['2S', '3S', '9S', '4S', '5S'];
    const croupier = new Croupier(openRound(PRESETS['fun-casino'], bets), null, () =>
      cards.shift(),
    );
    croupier.dealOn();
    expect(croupier.round.awaits).toMatchObject({
      box: { number: 5 },
      hand: { cards: ['2S', '4S'] },
    });
  });

  test('refuses whatever it is not waiting for, and cannot be settled early', () => {
    const round = openRound(PRESETS.classic, [{ box: 1, guest: 'g', amount: 10 }]);
    const inputs = [
      { kind: 'hit' },
      { kind: 'hole-card' },
      { kind: 'peek', blackjack: true },
      { kind: 'insurance', box: 1, answer: 5 },
    ];
    for (const input of inputs) expect(() => advance(round, input)).toThrow(IllegalPlay);
    expect(() => settle(round)).toThrow('before it is over');
  });

  test('always ends, with every card that left the shoe face up on the felt once', () => {
    forAll(1500, anyRules, anyBets, anySeed, (rules, bets, seed) => {
      const dice = seededDice(seed);
      const stock = [...freshShoe(8, dice).stock];
      const drawn = [];
      const opening = Object.entries(bets).map(([box, amount]) => ({
        box: +box,
        guest: box,
        amount,
      }));
      const croupier = new Croupier(
        openRound(rules, opening),
        null,
        () => drawn[drawn.push(stock.shift()) - 1],
      );

      for (let commands = 0; croupier.dealOn() === 'done' && !isOver(croupier.round); commands++) {
        // No box can take more decisions than four hands of 21 aces.
        expect(commands).toBeLessThan(7 * 4 * 21);
        const { awaits } = croupier.round;
        if (awaits.kind === 'insurance') {
          croupier.feed({
            kind: 'insurance',
            box: boxesToInsure(croupier.round)[0].number,
            answer: 'decline',
          });
        } else {
          const legal = MOVES.filter((move) => !moveFoul(move, awaits.hand, awaits.box, rules));
          croupier.feed({ kind: legal[dice(legal.length)], extra: 1 });
        }
      }

      expect(isOver(croupier.round)).toBe(true);
      expect(faceUpCards(croupier.round).sort()).toEqual(drawn.sort());
      expect(croupier.inputs.reduce(advance, openRound(rules, opening))).toEqual(croupier.round);
    });
  });

  sampled(
    'pays what the rule book pays, and refuses what it forbids, under any rules',
    { small: 1500, full: 10_000 },
    (cases) => {
      forAll(cases, anyRules, anyBets, anyRanks, anySeed, (rules, bets, ranks, seed) => {
        const dice = seededDice(seed);
        const { dealt, insurance, decisions, net } = playByTheBook(rules, bets, ranks, dice);
        const cards = `${dealt.join(' ')} 5S 5S 5S`;
        const moves = decisions.map(({ said }) => said);
        const replay = (moves) =>
          replayLine(JSON.stringify({ rules, bets, cards, insurance, moves }));
        expect(replay(moves)).toEqual({ net, cardsUsed: dealt.length });

        const at = dice(decisions.length);
        for (const move of MOVES.filter((each) => decisions[at]?.legal.includes(each) === false)) {
          expect(replay(moves.with(at, move)).error).toMatch(`Move ${at + 1}, ${move}: `);
        }
      });
    },
  );
});
