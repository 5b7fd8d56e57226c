import { describe, expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

const dealt = (cards, settings, ...bets) =>
  new Casino()
    .open({ guests: ['Ada', 'Ben'], cards, ...settings })
    .bet(...(bets.length ? bets : [100]))
    .play('deal');

describe('playing a hand', () => {
  test('splits aces and pays both hands', () => {
    const casino = dealt('AS 9H AD KC QS 9H').play('split');
    expect(casino.box(1).hands.map(({ result }) => result)).toEqual(
      Array(2).fill({ outcome: 'win', net: 100 }),
    );
    expect(casino.guest('Ada')).toMatchObject({
      finalChips: 1200,
      blackjackNet: 200,
      handsPlayed: 2,
    });
  });

  test('shows a soft hand both ways only while it is in play', () => {
    const casino = dealt('AS TS 9H 6D TD', {}, 100, 100);
    expect(casino.box(1).hands[0]).toMatchObject({ lowTotal: 7, total: 17, status: 'to-play' });
    expect(casino.play('stand').box(1).hands[0]).toMatchObject({
      lowTotal: null,
      total: 17,
      status: 'played',
    });
  });

  test('says why each dead move is dead, and refuses it', () => {
    const casino = dealt('TS 9H 8D');
    expect(casino.controls(1).moves).toMatchObject({
      barred: {
        hit: null,
        stand: null,
        double: '9 to 11 only',
        split: 'Not a pair',
        surrender: 'Not at this table',
      },
      confirmHit: true,
    });
    expectRefusal(casino, 'only on a hard 9, 10 or 11', 'double');
    expectRefusal(casino, 'same value', 'split');
    expectRefusal(casino, 'only under an ace', 'close-insurance');
    expectRefusal(casino, 'Finish this round', 'deal');
  });

  test('doubles for what the guest has left, and for no more', () => {
    const casino = dealt('6S 6H 5D 9C TS 2H', { startingChips: 140 });
    expectRefusal(casino, 'only 40 chips', 'double', { amount: 41 });
    expectRefusal(casino, 'up to the opening bet', 'double', { amount: 101 });
    expect(casino.play('double').box(1)).toMatchObject({
      hands: [{ bet: 100, extra: 40 }],
      guest: { chips: 280 },
    });
  });

  test('shows a blackjack as paid at once, but its winnings wait for the round to end', () => {
    const casino = new Casino().open({
      guests: ['Ada'],
      startingChips: 200,
      cards: 'AS 8S 9H KD 8D',
    });
    casino
      .send('seat', { box: 2, guest: casino.guest('Ada').id })
      .bet(100, 100)
      .play('deal');
    expect(casino.box(1).hands[0].result).toEqual({ outcome: 'blackjack', net: 200 });
    expectRefusal(casino, 'Ada has no chips', 'split');
  });

  test('does not call a bust split hand lost while original bets only may yet return it', () => {
    const casino = dealt('8S TH 8D 6C TS 9H AC', { rules: { originalBetsOnly: true } }).play(
      'split hit',
    );
    expect(casino.box(1).hands[0]).toMatchObject({ bust: true, result: null });
    expect(casino.play('stand').box(1)).toMatchObject({ net: -100, guest: { chips: 900 } });
  });
});

describe('insurance', () => {
  test('is answered in any order, capped by half the bet and by the balance', () => {
    const casino = dealt('TS TH AH 9D 9S KC', { preset: 'classic', startingChips: 120 }, 25, 100);
    expect([1, 2].map((box) => casino.controls(box).insurance.most)).toEqual([12, 20]);
    expectRefusal(casino, 'up to half the bet', 'insure', { box: 1, amount: 13 });
    expectRefusal(casino, 'Ben has only 20', 'insure', { box: 2, amount: 21 });
    expectRefusal(casino, 'Close insurance', 'hit');
    casino.send('insure', { box: 2, amount: 20 });
    expectRefusal(casino, 'no insurance to decide on', 'decline-insurance', { box: 2 });
    casino.play('close-insurance');
    expect([casino.felt.phase, casino.box(1).net, casino.box(2).net]).toEqual([
      'results',
      -25,
      -60,
    ]);
  });

  test('is set beside even money in chips', () => {
    const casino = dealt('AS AH KD');
    expect(casino.controls(1).insurance).toMatchObject({
      evenMoney: 100,
      insuredBlackjack: { ifNot: 150, ifDealerHasIt: 100 },
    });
    expect(casino.send('even-money', { box: 1 }).guest('Ada').finalChips).toBe(1100);
  });
});

describe('the shoe', () => {
  const SEVEN = [...'ABCDEFG'];
  function standEverywhere(casino) {
    if (casino.felt.phase === 'insurance') casino.play('close-insurance');
    while (casino.felt.phase === 'playing') casino.play('stand');
    return casino;
  }

  test('is shuffled at the deal after the cut card has come out, and not before', () => {
    const casino = new Casino().open({ guests: ['Ada'], cutCard: 50, rules: { decks: 1 } }).bet(25);
    while (casino.stored.table.shoe.stock.length > 26) {
      expect(casino.felt.shoe.shuffleNext).toBe(false);
      expect(casino.play('deal').felt.events).toEqual([]);
      standEverywhere(casino);
    }
    expect(casino.felt.shoe.shuffleNext).toBe(true);
    expect(casino.play('deal').felt.events).toEqual(['shuffled']);
    expect(casino.stored.table.shoe.stock.length).toBeGreaterThan(45);
  });

  test('is replaced when the number of decks changes', () => {
    const casino = new Casino().open({ guests: ['Ada'] }).bet(25);
    casino.change({ rules: { decks: 2 } }).play('deal');
    expect([casino.felt.events, casino.stored.table.shoe.decks]).toEqual([['shuffled'], 2]);
  });

  test('is refilled from the discards if it empties, and fully shuffled after that round', () => {
    const casino = new Casino()
      .open({ guests: SEVEN, cutCard: 90, rules: { decks: 1 } })
      .bet(...SEVEN.map(() => 25));
    while (!casino.stored.table.shoe.ranOut) standEverywhere(casino.play('deal'));
    const { dealer, boxes } = casino.felt;
    const onTable = [dealer, ...boxes.flatMap(({ hands }) => hands)].flatMap(({ cards }) => cards);
    expect(new Set([...onTable, ...casino.stored.table.shoe.stock]).size).toBe(52);
    expect(casino.play('deal').felt.events).toEqual(['shuffled']);
  });

  test('voids the round when every card is on the table', () => {
    // Seven boxes split a whole rank each into four hands, which take the other 23 cards.
    const each = (suit, ranks = '2346789') => [...ranks].map((rank) => rank + suit).join(' ');
    const spare = [...'5TJQKA'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
    const cards = [each('S'), spare.shift(), each('H')];
    for (const rank of '234678') cards.push(`${rank}D ${rank}C`, ...spare.splice(0, 4));
    const casino = new Casino()
      .open({ guests: SEVEN, rules: { decks: 1, noSplit: [] }, cards: cards.join(' ') })
      .bet(...SEVEN.map(() => 25))
      .play('deal');
    while (casino.felt.phase === 'playing') {
      const { moves } = casino.evening.controls.boxes.find((box) => box.moves);
      casino.play(moves.barred.split ? 'stand' : 'split');
    }
    expect(casino.felt).toMatchObject({
      phase: 'betting',
      events: expect.arrayContaining(['voided']),
    });
    expect(casino.felt.boxes.map(({ guest }) => guest.chips)).toEqual(SEVEN.map(() => 1000));
  });
});
