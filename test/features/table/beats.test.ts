import { expect, test } from 'vitest';
import { COMMANDS } from '../../../electron/evening/features.ts';
import { anyRules, anySeed, forAll } from '../../support/arbitraries.ts';
import { nextCommand } from '../../support/careless-dealer.ts';
import { Casino } from '../../support/casino.ts';
import { seededDice } from '../../support/dice.ts';
import { adaDealt } from '../../support/scenes.ts';

const dealt = (cards, settings) => adaDealt(new Casino(), cards, settings);
const told = ({ felt }) =>
  felt.beats.map(
    ({ kind, dealer, boxes: [{ hands, guest, net }] }) =>
      `${kind}: ${hands[0].cards} v ${dealer.cards}; ${guest.chips}, ${net}`,
  );

test('the dealer’s draw comes a card at a time, with the result and the chips only after it', () => {
  const casino = dealt('TS 6H 8D TC 9S').play('stand');
  expect(told(casino)).toEqual([
    'dealer-card: TS,8D v 6H,TC; 900, null',
    'dealer-card: TS,8D v 6H,TC,9S; 900, null',
  ]);
  expect(casino.box(1)).toMatchObject({ net: 100, guest: { chips: 1100 } });
});

test('a peek gives nothing away until the hole card is turned', () => {
  expect(told(dealt('TS KH 8D AC', { preset: 'classic' }))).toEqual([
    'deal: TS v ; 900, null',
    'deal: TS v KH; 900, null',
    'deal: TS,8D v KH; 900, null',
    'deal: TS,8D v KH; 900, null',
    'peek: TS,8D v KH; 900, null',
    'dealer-card: TS,8D v KH,AC; 900, null',
  ]);
});

test('a blackjack and a split each have a beat of their own', () => {
  expect(told(dealt('AS 9H KD'))[2]).toBe('blackjack: AS,KD v 9H; 900, 200');
  expect(told(dealt('8S 9H 8D 3C').play('split'))).toEqual(['split: 8S v 9H; 800, null']);
});

test('a hit that leaves the hand to play and an undo have no beats', () => {
  const casino = dealt('2S 6H 3D 4C').play('hit');
  expect([told(casino), told(casino.play('stand undo'))]).toEqual([[], []]);
});

test('no beat holds a card that the view after it does not show', () => {
  const cardsOf = (part) => JSON.stringify(part).match(/"[A2-9TJQK][SHDC]"/g) ?? [];
  let beatsSeen = 0;
  forAll(10, anyRules, anySeed, (rules, seed) => {
    const casino = new Casino({ seed }).open({ guests: ['Ada', 'Ben', 'Cy'], rules });
    const [dice, guestIds] = [seededDice(seed), casino.standings.map(({ id }) => id)];
    for (let sent = 0; sent < 150; sent++) {
      const [type, fields] = nextCommand(casino.evening, guestIds, dice);
      if (!casino.attempt(type, fields).ok || !COMMANDS[type].atTable) continue;
      const { beats, ...view } = casino.felt;
      beatsSeen += beats.length;
      expect(cardsOf(view)).toEqual(expect.arrayContaining(cardsOf(beats)));
    }
  });
  expect(beatsSeen).toBeGreaterThan(500);
});
