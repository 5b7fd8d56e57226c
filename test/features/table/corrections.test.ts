import { describe, expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';
import { adaDealt } from '../../support/scenes.ts';

const dealt = (cards, settings) => adaDealt(new Casino(), cards, settings);
const table = (casino) => [casino.felt.boxes, casino.felt.dealer, casino.standings];
const statuses = (casino) => casino.database.prepare('SELECT status FROM rounds').pluck().all();

describe('undo', () => {
  test('goes back a command at a time, through the next bets and a settlement, to the deal', () => {
    const casino = new Casino()
      .open({ guests: ['Ada'], preset: 'classic', cards: '8S 6H 8D TC 3S TH 9D 2C' })
      .bet(100);
    const commands = [
      ['deal'],
      ['split'],
      ['double'],
      ['stand'],
      ['add-chip', { box: 1, value: 25 }],
      ['unseat', { box: 1 }],
    ];
    const trail = commands.map((command) => [table(casino), casino.send(...command)][0]);
    for (const earlier of trail.toReversed())
      expect(table(casino.restart().play('undo'))).toEqual(earlier);
    expectRefusal(casino, 'nothing to undo', 'undo');
    expect(statuses(casino)).toEqual(['taken-back']);
  });

  test('names the command that it would take back', () => {
    expect(dealt('TS 9H 7D').play('stand').evening.controls.undo).toBe('Box 1: Ada stood on 17');
  });

  test('never redraws: a card hit by mistake goes to whoever draws next', () => {
    const casino = dealt('TS 9H 2D 8C').play('hit undo stand');
    expect(casino.felt.dealer.cards).toEqual(['9H', '8C']);
  });

  test('leaves a burnt card burnt, however far it goes', () => {
    const casino = dealt('2S 9H 2D 3C 4C 5C');
    expectRefusal(casino, 'an undo has put back', 'burn');
    casino.play('hit hit undo burn undo hit hit');
    expect(casino.hands(1)).toEqual(['2S 2D 3C 5C']);
  });

  test('leaves a shuffle shuffled, and deals the same cards again', () => {
    const casino = new Casino().open({ guests: ['Ada'] }).bet(100);
    const first = casino.change({ rules: { decks: 2 } }).play('deal').felt;
    expect(first.events).toEqual(['shuffled']);
    const { boxes, dealer, shoe } = first;
    expect(casino.play('undo deal').felt).toMatchObject({ boxes, dealer, shoe, events: [] });
  });

  test('deals the same cards again even if the undone deal had emptied the shoe', () => {
    const guests = [...'ABCDEFG'];
    const casino = new Casino()
      .open({ guests, cutCard: 90, rules: { decks: 1 } })
      .bet(...guests.map(() => 25));
    casino.play('deal void-round deal void-round deal void-round deal');
    const first = table(casino);
    expect(casino.felt.events).toEqual(['ran-out']);
    expect(table(casino.play('undo deal'))).toEqual(first);
  });

  test('leaves a top-up alone', () => {
    const casino = dealt('TS 9H 2D 8C').play('hit');
    casino.send('top-up', { guest: casino.guest('Ada').id, amount: 500 }).play('undo');
    expect([casino.hands(1), casino.guest('Ada').topUps]).toEqual([['TS 2D'], 500]);
  });

  test('is refused, by name, if it would overdraw a guest', () => {
    const casino = new Casino().open({ guests: ['Ada'], startingChips: 100, cards: 'TS 9H TD 9C' });
    const guest = casino.guest('Ada').id;
    casino.send('top-up', { guest, amount: 400 }).bet(500).play('deal stand');
    casino.send('take-back-top-up', { guest, amount: 400 });
    expectRefusal(casino, 'That would leave Ada 400 chips short', 'undo');
  });

  test('plays an old round on by its own rules', () => {
    const casino = dealt('AS TH KD 9C', { preset: 'fun-casino' });
    casino.change({ rules: { blackjackPays: '1:1' } }).play('clear-cards undo');
    expect(casino.box(1).net).toBe(200);
  });
});

describe('voiding a round', () => {
  test('returns the bet, the insurance, the split and the double', () => {
    const casino = dealt('8S AH 8D 3S TH 9D')
      .send('insure', { box: 1, amount: 50 })
      .play('split double');
    expect(casino.box(1).guest.chips).toBe(650);
    expect(casino.play('void-round').box(1)).toMatchObject({ hands: [], guest: { chips: 1000 } });
    expect(statuses(casino)).toEqual(['void']);
  });

  test('takes back what was paid, uncounts the hand, and can itself be undone', () => {
    const casino = dealt('AS 9H KD').play('void-round');
    expect(casino.guest('Ada')).toMatchObject({ finalChips: 1000, handsPlayed: 0 });
    expectRefusal(casino, 'no round on the table', 'void-round');
    expect(casino.play('undo').guest('Ada')).toMatchObject({ finalChips: 1200, handsPlayed: 1 });
  });
});
