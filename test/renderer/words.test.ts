import { expect, test } from 'vitest';
import { CHIP_SETS } from '../../electron/contract/chip-sets.ts';
import { rackOf } from '../../electron/session/chip-rack.ts';
import { typedAmount } from '../../renderer/dealer/controls/typed-amount.ts';
import { autocue, cueForBeat } from '../../renderer/dealer/table/autocue.ts';
import { announcement, commentary } from '../../renderer/projector/table/announcement.ts';
import { chipsFor } from '../../renderer/ui/chips.ts';
import { collapse } from '../../renderer/ui/collapse.ts';
import { Casino } from '../support/casino.ts';
import { SCENES } from '../support/scenes.ts';

test.each([
  ['empty-table', 'The table is open. Who would like to play?', 'Seat a guest at any box'],
  ['betting', 'Any more bets? Oliver, are you in?', 'Deal to 5 boxes'],
  ['insurance', 'I have an ace. Insurance, anyone? Tom, even money?', 'The dealer peeks'],
  ['playing', 'Mei, you have 14 against my 7. Card or stand?', 'Oliver, box 6'],
  ['crowded', 'Christopher James, hand 4 has 14 against my 6. Card or stand?', 'The dealer’s hand'],
  ['results', 'Dealer busts with 24. Paying 6 boxes.', 'Take the next bets'],
])('the autocue for %s', (scene, say, next) => {
  expect(autocue(SCENES[scene](new Casino()).session)).toEqual({ say, next });
});

test('a dealer’s blackjack is called as one when the card lands, and 21 in three as 21', () => {
  function lastCalls(cards) {
    const { beats } = new Casino()
      .open({ guests: ['Ada'], cards })
      .bet(100)
      .play('deal stand').felt;
    return [cueForBeat(beats.at(-1)).say, commentary(beats.at(-1)).headline];
  }
  expect(lastCalls('TS KH 9D AC')).toEqual(['Dealer has blackjack.', 'Dealer has blackjack']);
  expect(lastCalls('TS KH 9D 6C 5C')).toEqual(['Dealer has 21.', 'Dealer has 21']);
});

test('a correction and a void round are announced as such', () => {
  const casino = SCENES.playing(new Casino());
  expect(autocue(casino.play('undo').session).say).toMatch(/^Correction\. Callum, hand 2/);
  expect(announcement(casino.play('void-round').felt).headline).toBe('Round void');
});

test('the wall does not announce a dealer’s total that decided nothing', () => {
  const { felt } = new Casino()
    .open({ guests: ['Ada'], cards: 'AS 9H KD' })
    .bet(100)
    .play('deal');
  expect(announcement(felt)).toEqual({ headline: 'Blackjack', detail: 'Ada wins 200 chips' });
});

test.each([
  ['250', 250],
  [' 1,000 ', 1000],
  ['12 500', 12500],
  ['１００', 100],
  ['1.000', NaN],
  ['1,5', NaN],
  ['1e3', NaN],
  ['-5', NaN],
  ['', NaN],
])('%j typed as an amount is %d', (text, amount) => {
  expect(typedAmount(text)).toBe(amount);
});

test('a stack is made of the fewest chips, and stops at its height', () => {
  const values = (amount) =>
    chipsFor(amount, rackOf(CHIP_SETS.British, 25), 5).map(({ value }) => value);
  expect([values(175), values(999)]).toEqual([
    [100, 50, 25],
    [500, 100, 100, 100, 100],
  ]);
});

test('beyond six cards the earliest give way to a count', () => {
  expect([collapse([...'123456'], 6).hidden, collapse([...'1234567'], 6)]).toEqual([
    0,
    { hidden: 2, shown: [...'34567'] },
  ]);
});
