import { expect, test } from 'vitest';
import { awardsFrom } from '../../../electron/features/prizes/awards.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, playHand, savedBy } from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

/** Ben won 50. Ada's 200 were then taken, though she had won. */
function wronged() {
  const casino = new Casino().open({ guests: ['Ada', 'Ben'] }).plan({ rankBy: 'gain' });
  playHand(playHand(casino, 'Ben', 50, 'win').play('stand'), 'Ada', 200, 'lose').play('stand');
  const [{ id: round }] = casino.ask('rounds', { limit: 1 }).rows;
  const terms = {
    guest: casino.guest('Ada').id,
    round,
    way: 'give',
    amount: 400,
    reason: 'Paid as a win',
  };
  return [casino, casino.command('put-right', terms)];
}

test('a round that is put right is winnings: in the rank, the awards, the workbook and at other laptops', () => {
  const [casino, correction] = wronged();
  const other = laptopWith(savedBy(casino), { seed: 2, table: 2 });
  casino.apply(correction);
  const expected = { rank: 1, netGain: 200, blackjackNet: 200, adjustments: 0, finalChips: 1200 };
  expect(casino.restart().guest('Ada')).toMatchObject(expected);
  const books = casino.store.books(casino.stored);
  expect(awardsFrom(books)).toEqual([
    { kind: 'biggest-win', guests: [correction.guest], amount: 200 },
  ]);
  const hands = sheetsOf(books, 0).find(({ sheet }) => sheet === 'Hands').data;
  expect(hands.slice(-2).map((row) => row.slice(12, 14))).toEqual([
    ['Lose', -200],
    ['Put right', 400],
  ]);
  expect(casino.ask('round', { round: correction.round }).stakes).toMatchObject([
    { staked: 200, net: 200 },
  ]);
  mergeInto(other, savedBy(casino));
  expect([
    other.guest('Ada'),
    auditOf(other).differences,
    auditOf(casino).differences,
  ]).toMatchObject([expected, [], []]);
});

test('a gift of chips is not', () => {
  const [casino] = wronged();
  casino.serve('Ada', 'adjust', { way: 'give', amount: 400, reason: 'Birthday' });
  expect(casino.guest('Ada')).toMatchObject({ rank: 2, netGain: -200, adjustments: 400 });
});

test('it cannot be undone or voided until the correction is reversed', () => {
  const [casino, correction] = wronged();
  casino.apply(correction);
  for (const type of ['undo', 'void-round'])
    expectRefusal(casino, 'Round 2 has been put right for Ada', type);
  expect(
    casino.send('reverse', { entry: correction.id }).play('void-round').guest('Ada').netGain,
  ).toBe(0);
});

test('only a guest who had a stake in a finished round can have it put right', () => {
  const [casino, correction] = wronged();
  expectRefusal(casino, 'Ben had no stake', 'put-right', {
    ...correction,
    guest: casino.guest('Ben').id,
  });
  expectRefusal(casino.play('undo'), 'Only a finished round', 'put-right', correction);
});
