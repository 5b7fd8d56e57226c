import { expect, test } from 'vitest';
import { auditOf, Casino } from '../support/casino.ts';
import { expectRefusal } from '../support/refusal.ts';

test('an evening takes 10,000 guests, and refuses one more', () => {
  const casino = new Casino().open();
  const guests = Array.from({ length: 9999 }, (_, at) => ({ name: `G${at + 1}`, team: null }));
  casino.send('import-guests', { guests }).send('add-guest', { name: 'G10000' });
  expect(casino.attempt('seat-walk-in', { box: 1, name: 'Late' }).refusal.message).toBe(
    'An evening can have at most 10,000 guests.',
  );
  expect(casino.restart().ask('guests', { text: '10000', limit: 1 })).toMatchObject({
    guests: [{ name: 'G10000' }],
    total: 10_000,
  });
});

test('round 100,000 is dealt, and the next refused', () => {
  const casino = new Casino().open({ guests: ['Ada'], cards: 'AS 9H KD' }).bet(25);
  casino.database.exec(`UPDATE tables SET state = json_set(state, '$.roundsDealt', 99999)`);
  expect(casino.restart().play('deal').felt.round).toBe(100_000);
  expectRefusal(casino, 'at most 100,000 rounds', 'deal');
});

test('a balance reaches a million million to the chip; past it, a guest is paid but can bet no more', () => {
  const casino = new Casino().open({
    guests: ['Ada'],
    maxBet: 1e9,
    preset: 'classic',
    cards: 'AS 9H KD 9C',
  });
  const guest = casino.guest('Ada').id;
  casino.send('top-up', { guest, amount: 1e12 - 1000 });
  expectRefusal(casino, 'past 1,000,000,000,000 chips', 'top-up', { guest, amount: 1 });
  expectRefusal(casino, 'past 1,000,000,000,000 chips', 'adjust', {
    guest,
    way: 'give',
    amount: 1,
    reason: 'More',
  });

  casino.bet(999_999_999).play('deal').restart();
  expect([casino.guest('Ada').finalChips, auditOf(casino).differences]).toEqual([
    1_001_499_999_999,
    [],
  ]);
  expectRefusal(casino, 'can bet no more', 'add-chip', { box: 1, value: 25 });
});

test('no account is let grow past what can be counted exactly', { tags: ['slow'] }, () => {
  const casino = new Casino().open({ guests: ['Ada'], startingChips: 1 });
  const [guest, amount] = [casino.guest('Ada').id, 1e12 - 1];
  for (let turn = 0; turn < 1000; turn++) {
    casino
      .send('top-up', { guest, amount })
      .send('adjust', { guest, way: 'take', amount, reason: 'Again' });
  }
  expect(casino.attempt('top-up', { guest, amount }).refusal.message).toMatch(
    'than can be counted',
  );
});
