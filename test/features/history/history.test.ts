import { describe, expect, test } from 'vitest';
import { auditOf, Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

const latestRound = (casino) =>
  casino.ask('round', { round: casino.ask('rounds', { limit: 1 }).rows[0].id });

const eventful = () =>
  new Casino()
    .open({ guests: ['Ada', 'Ben'], preset: 'classic', cards: '8S AS AH 8D KS 5C 3S TH 9D KD 2C' })
    .bet(100, 50)
    .play('deal')
    .send('insure', { box: 1, amount: 40 })
    .send('even-money', { box: 2 })
    .play('split double stand');

describe('a past round', () => {
  test('is retold card by card', () => {
    expect(latestRound(eventful()).steps.map(({ words }) => words)).toEqual([
      'Ada bets 100 at box 1.',
      'Ben bets 50 at box 2.',
      'Ada is dealt the 8 of spades.',
      'Ben is dealt the ace of spades.',
      'The dealer shows the ace of hearts.',
      'Ada is dealt the 8 of diamonds, making 16.',
      'Ben is dealt the king of spades: blackjack.',
      'The dealer takes a card face down.',
      'Ada insures for 40.',
      'Ben takes even money.',
      'The dealer peeks, and has no blackjack.',
      'Ada splits, for 100 more.',
      'Ada, on hand 1, is dealt the 3 of spades, making 11.',
      'Ada, on hand 1, doubles on 11, for 100 more.',
      'Ada, on hand 1, is dealt the 10 of hearts, making 21.',
      'Ada, on hand 2, is dealt the 9 of diamonds, making 17.',
      'Ada, on hand 2, stands on 17.',
      'The dealer turns over the 5 of clubs, making soft 16.',
      'The dealer draws the king of diamonds, making 16.',
      'The dealer draws the 2 of clubs, making 18.',
      'Ada, on hand 1, wins 200.',
      'Ada, on hand 2, loses 100.',
      'Ada’s insurance loses 40.',
      'Ben wins 50 at even money.',
    ]);
  });

  test('gives away neither the hole card nor a card that has gone back into the shoe', () => {
    const casino = new Casino()
      .open({ guests: ['Ada'], preset: 'classic', cards: '2S 9H 3S QD KC' })
      .bet(100);
    const everything = () =>
      JSON.stringify([latestRound(casino), casino.ask('notes', { limit: 9 })]);
    casino.play('deal hit undo');
    expect(everything()).toMatch(/9H/);
    expect(everything()).not.toMatch(/QD|KC|queen|king of/);
    casino.play('undo');
    expect(everything()).not.toMatch(/2S|9H|3S| of (spades|hearts)/);
    expect(latestRound(casino).status).toBe('taken-back');
  });

  test('is found by its number, and only in its own evening', () => {
    const casino = new Casino()
      .open({ guests: ['Ada'] })
      .bet(25)
      .play('deal void-round '.repeat(5));
    const { rows, more } = casino.ask('rounds', { upTo: 3, limit: 2 });
    expect([rows.map(({ number, status }) => `${number} ${status}`), more]).toEqual([
      ['3 void', '2 void'],
      true,
    ]);
    expect(() => casino.play('close-session').open().ask('round', { round: rows[0].id })).toThrow(
      'not one of this evening’s',
    );
  });
});

test('undos, burns, voids and rule changes are listed with their times', () => {
  const casino = new Casino()
    .open({ guests: ['Ada'], cards: '2S 9H 3S KC' })
    .bet(100)
    .play('deal hit undo burn void-round');
  casino.change({ minBet: 10, rules: { noSplit: [1], dealerHitsSoft17: true } });
  const { rows } = casino.ask('notes', { limit: 9 });
  expect(rows.map(({ words }) => words)).toEqual([
    'Smallest bet: 10 (was 25). Pairs that may not be split: aces (was 4s, 5s, 10s). On a soft 17 the dealer: Draws (was Stands)',
    'Round 1 voided',
    'A card was burnt',
    'Undone: Box 1: Ada hit on 5',
    'Casino Night was opened',
  ]);
  expect(rows[0].at).toBe(casino.world.clock);
  expect(latestRound(casino).notes).toEqual(rows.slice(1, 4).toReversed());
});

describe('a statement', () => {
  test('explains the balance line by line, whichever page it is cut to', () => {
    const casino = eventful().play('undo stand');
    const guest = casino.guest('Ada').id;
    casino
      .send('top-up', { guest, amount: 500 })
      .send('adjust', { guest, way: 'take', amount: 60, reason: 'Dispute' })
      .bet(200);
    const { rows } = casino.ask('statement', { guest, limit: 9 });
    expect(rows.map(({ words, change, balance }) => [words, change, balance])).toEqual([
      ['Ada’s chips were adjusted by −60: Dispute', -60, 1500],
      ['Ada was topped up by 500', 500, 1560],
      ['Round 1, won', 60, 1060],
      ['Round 1, corrected by an undo', -60, 1000],
      ['Round 1, won', 60, 1060],
      ['Starting chips', 1000, 1000],
    ]);
    expect(casino.ask('statement', { guest, limit: 3 })).toEqual({
      rows: rows.slice(0, 3),
      more: true,
    });
  });

  test('takes no adjustment without a reason, or beyond the chips in hand', () => {
    const casino = new Casino().open({ guests: ['Ada'] }).bet(500);
    const adjustment = {
      guest: casino.guest('Ada').id,
      way: 'take',
      amount: 501,
      reason: 'Dispute',
    };
    expectRefusal(casino, 'only 500 chips in hand', 'adjust', adjustment);
    expectRefusal(casino, 'Type the reason', 'adjust', { ...adjustment, reason: ' ' });
  });
});

describe('checking the books', () => {
  test('finds nothing wrong with honest ones', () => {
    expect(auditOf(eventful())).toEqual({
      rounds: 1,
      entries: 13,
      guests: 2,
      differences: [],
      differencesInAll: 0,
    });
  });

  const ADA = `(SELECT id FROM guests WHERE name = 'Ada')`;
  const forged = (from, command, to = 'purse', amount = 7) => `
    INSERT INTO ledger (id, press_id, at, kind, book_id, guest_id, from_account, to_account, amount)
    SELECT 'forged', id, 0, 'payout', session_id, ${ADA}, '${from}', '${to}', ${amount} FROM presses WHERE type = '${command}'`;

  test.each([
    [
      `UPDATE balances SET amount = amount + 1 WHERE account = 'purse' AND guest_id = ${ADA}`,
      'Ada (guest 1), chips in hand: the ledger says 1,060, but the balance says 1,061.',
    ],
    [
      `UPDATE results SET net = 75 WHERE box = 2`,
      'Round 1, box 2: the record says +75, but the cards say +50.',
    ],
    [
      `UPDATE rounds SET inputs = replace(inputs, '2C', '5C')`,
      'Round 1, box 1: the record says +60, but the cards say −140.',
    ],
    [
      `UPDATE rounds SET inputs = replace(inputs, 'split', 'surrender')`,
      'Round 1: its cards and moves do not make a legal round.',
    ],
    [`UPDATE rounds SET inputs = substr(inputs, 2)`, 'Round 1: its record is garbled.'],
    [
      forged('house', 'stand'),
      'Round 1: the ledger paid Ada (guest 1) 7 more than the round’s result.',
    ],
    [
      forged('house', 'start-session'),
      'Ada (guest 1), winnings: the ledger says 67, but the rounds say 60.',
    ],
    [forged('top-ups', 'stand'), 'Ada (guest 1), top-ups: the ledger says 7, but the host gave 0.'],
    [
      forged('adjustments', 'stand'),
      'Ada (guest 1), adjustments: the ledger says 7, but the host made 0.',
    ],
    [
      `UPDATE tables SET state = json_set(state, '$.seats[0].bet', 25)`,
      'Ada (guest 1), chips on the felt: the ledger says 0, but the table holds 25.',
    ],
  ])('names the difference after %s', (tampering, difference) => {
    const casino = eventful();
    casino.database.exec(tampering);
    expect(auditOf(casino).differences).toContain(difference);
  });

  test('names an overdrawn guest, where nothing has come from another laptop', () => {
    const casino = eventful();
    casino.database.exec(forged('purse', 'stand', 'house', 1100));
    expect(auditOf(casino).differences).toContain('Ada (guest 1) is overdrawn by 40.');
  });
});
