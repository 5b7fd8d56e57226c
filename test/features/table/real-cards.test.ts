import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playByTheBook } from '../../games/blackjack/rule-book.ts';
import { anyRules, anySeed, forAll } from '../../support/arbitraries.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { seededDice } from '../../support/dice.ts';
import { expectRefusal } from '../../support/refusal.ts';
import { sampled } from '../../support/samples.ts';

const table = (settings, ...bets) =>
  new Casino()
    .open({ guests: ['Ada', 'Ben', 'Cy', 'Di', 'Eve'], realCards: true, ...settings })
    .bet(...bets)
    .play('deal');
const nets = ({ felt }) => felt.boxes.flatMap(({ net }) => net ?? []);

test('it says where each card goes, and a wrong card is one undo', () => {
  const casino = table({}, 100, 0, 50);
  const places = [...'8T68'].map((rank) => {
    const { kind, box } = casino.felt.wanted;
    casino.key(rank);
    return box ?? kind;
  });
  expect(places).toEqual([1, 3, 'up-card', 1]);
  expectRefusal(casino, 'Key in', 'stand');
  expect(casino.key('2').play('undo').restart().key('9H').hands(3)).toEqual(['TX 9H']);
  expectRefusal(casino, 'not waiting', 'card', { card: '5X' });
  expectRefusal(casino, 'Only a card that an undo', 'burn');
  expect(casino.play('split').key('K').play('stand').felt.wanted).toEqual({
    kind: 'guest-card',
    box: 1,
    hand: 1,
  });
  expect(casino.key('9').play('stand stand').key('T').felt.wanted).toEqual({ kind: 'dealer-card' });
  expect([nets(casino.key('2')), casino.felt.wanted, casino.felt.beats]).toEqual([
    [-100, 50],
    null,
    [],
  ]);
});

test('the mode changes between rounds, and a round that is undone keeps its own', () => {
  const casino = table({}, 100).key('T 9 T');
  expectRefusal(casino, 'Finish this round', 'change-settings', { settings: { realCards: false } });
  const { stock } = casino.play('stand').key('9').stored.table.shoe;
  casino.change({ realCards: false }).play('undo');
  expect([casino.felt.wanted.kind, casino.stored.table.shoe.stock]).toEqual(['dealer-card', stock]);
  expect(casino.key('9').play('deal').box(1).hands[0].cards).toEqual([stock[0], stock[2]]);
});

describe('a peek', () => {
  const peeking = () => {
    const casino = table(
      { preset: 'classic', rules: { surrender: true } },
      100,
      100,
      100,
      100,
      100,
    ).key('8 6 T T A  A  8 5 6 6 K');
    return casino.send('insure', { box: 1, amount: 50 }).play('close-insurance');
  };

  test('that missed a blackjack settles as if it had been seen', () => {
    const casino = peeking().send('peek', { blackjack: false });
    casino
      .play('split')
      .key('3')
      .play('double')
      .key('T T')
      .play('stand double')
      .key('T')
      .play('hit')
      .key('T')
      .play('surrender');
    expect(casino.felt.wanted.kind).toBe('hole-card');
    const seen = peeking().send('peek', { blackjack: true }).key('Q');
    expect([nets(casino.key('Q')), casino.felt.events]).toEqual([
      [0, -100, -100, -100, 0],
      ['missed-blackjack'],
    ]);
    expect(casino.standings.map(({ finalChips }) => finalChips)).toEqual(
      seen.standings.map(({ finalChips }) => finalChips),
    );
    expect(auditOf(casino).differences).toEqual([]);
  });

  test('that was wrong about one takes nobody’s chips, and play resumes', () => {
    const casino = peeking().send('peek', { blackjack: true });
    expect(nets(casino)).toEqual([]);
    expect([casino.key('5').felt.events, casino.box(1).toAct]).toEqual([['false-alarm'], true]);
    expect(nets(casino.play('stand stand stand stand').key('T T'))).toEqual([
      50, 100, 100, 100, 150,
    ]);
  });
});

sampled(
  'a round keyed in pays exactly what the same cards pay from the shoe',
  { small: 20, full: 250 },
  (cases) => {
    const anyBets = fc.dictionary(fc.constantFrom(...'1234'), fc.integer({ min: 25, max: 500 }), {
      minKeys: 1,
    });
    forAll(
      cases,
      anyRules,
      anyBets,
      fc.constantFrom('A23456789TJQK', 'AAT8K', 'A2356T'),
      anySeed,
      (someRules, bets, ranks, seed) => {
        const rules = { ...someRules, decks: 8 };
        const { dealt, insurance, decisions, net } = playByTheBook(
          rules,
          bets,
          ranks,
          seededDice(seed),
        );
        fc.pre(dealt.every((card) => dealt.filter((each) => each === card).length <= 8));

        function play(realCards) {
          const casino = new Casino().open({
            guests: [...'ABCDE'],
            rules,
            realCards,
            behind: true,
            startingChips: 9000,
            cards: dealt.join(' '),
          });
          const cards = dealt.map((card, at) => (at % 2 ? card : card[0]));
          const hole =
            rules.holeCard === 'peek' && cards.splice(2 * Object.keys(bets).length + 1, 1)[0];
          function command(type, fields) {
            for (
              let { wanted } = casino.send(type, fields).felt;
              wanted;
              { wanted } = casino.felt
            ) {
              const ranksUp = casino.felt.dealer.cards[0]?.[0] + hole[0];
              if (wanted.kind === 'peek')
                casino.send('peek', { blackjack: /A[TJQK]|[TJQK]A/.test(ranksUp) });
              else casino.key(wanted.kind === 'hole-card' ? hole : cards.shift());
            }
          }
          for (const [box, amount] of Object.entries(bets)) {
            casino
              .send('set-bet', { box: +box, amount })
              .serve('E', 'back', { box: +box, amount: 33 });
          }
          command('deal');
          for (const [box, amount] of Object.entries(insurance)) {
            command(
              ...(amount === 'even-money'
                ? [amount, { box: +box }]
                : ['insure', { box: +box, amount }]),
            );
          }
          if (casino.felt.phase === 'insurance') command('close-insurance');
          for (const [move, amount] of decisions.map(({ said }) => said.split(' ')))
            command(move, amount && { amount: +amount });
          return casino;
        }

        const [keyed, drawn] = [play(true), play(false)];
        expect([keyed.felt.phase, nets(keyed)]).toEqual(['results', Object.values(net)]);
        expect(keyed.standings).toEqual(drawn.standings);
      },
    );
  },
);
