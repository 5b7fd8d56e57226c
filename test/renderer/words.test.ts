import { expect, test } from 'vitest';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { cueForBeat, cueForEvening } from '../../renderer/dealer/table/autocue.ts';
import { announceBeat, announceTable } from '../../renderer/projector/table/announcement.ts';
import { writeLessons } from '../../renderer/projector/how-to-play/lessons.ts';
import { Casino } from '../support/casino.ts';
import { SCENES } from '../support/scenes.ts';

test.each([
  ['empty-table', 'The table is open. Who would like to play?', 'Seat a guest at any box'],
  ['betting', 'No more bets, thank you.', 'Deal to 6 boxes'],
  ['insurance', 'I have an ace. Insurance, anyone? Tom, even money?', 'The dealer peeks'],
  ['playing', 'Mei, you have 14 against my 7. Card or stand?', 'Oliver, box 6'],
  ['crowded', 'Christopher James, hand 4 has 14 against my 6. Card or stand?', 'The dealer’s hand'],
  ['results', 'Dealer busts with 24. Paying 6 boxes.', 'Take the next bets'],
])('the autocue for %s', (scene, say, next) => {
  expect(cueForEvening(SCENES[scene](new Casino()).evening)).toEqual({ say, next });
});

test('a dealer’s blackjack is called as one when the card lands, and 21 in three as 21', () => {
  function lastCalls(cards) {
    const { beats } = new Casino()
      .open({ guests: ['Ada'], cards })
      .bet(100)
      .play('deal stand').felt;
    return [cueForBeat(beats.at(-1)).say, announceBeat(beats.at(-1)).headline];
  }
  expect(lastCalls('TS KH 9D AC')).toEqual(['Dealer has blackjack.', 'Dealer has blackjack']);
  expect(lastCalls('TS KH 9D 6C 5C')).toEqual(['Dealer has 21.', 'Dealer has 21']);
});

test('a correction and a void round are announced as such', () => {
  const casino = SCENES.playing(new Casino());
  expect(cueForEvening(casino.play('undo').evening).say).toMatch(/^Correction\. Callum, hand 2/);
  expect(announceTable(casino.play('void-round').felt).headline).toBe('Round void');
});

test('the projector does not announce a dealer’s total that decided nothing', () => {
  const { felt } = new Casino()
    .open({ guests: ['Ada'], cards: 'AS 9H KD' })
    .bet(100)
    .play('deal');
  expect(announceTable(felt)).toEqual({ headline: 'Blackjack', detail: 'Ada wins 200 chips' });
});

test('how to play follows the rules in force', () => {
  const taught = (rules) =>
    writeLessons({ ...PRESETS['fun-casino'], ...rules })
      .map(({ words, cards }) => `${words} ${cards}`)
      .join();
  expect(taught({})).toMatch(/pays 2 to 1.*9, 10 or 11.*Not 4s, 5s or 10s.*stands on 17/);
  expect(taught({ ...PRESETS.classic, surrender: true, dealerHitsSoft17: true })).toMatch(
    /3 to 2.*surrender.*any two cards.*soft 17/,
  );
  expect(taught({ noSplit: [2, 3, 4, 5, 6, 7, 8, 9, 10] })).toMatch('Only aces. AS,AH');
  expect(taught({ maxHands: 1 })).not.toMatch('pair');
});
