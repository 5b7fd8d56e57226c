import { expect, test } from 'vitest';
import { PRESETS } from '../../electron/blackjack/rules.ts';
import { lessons } from '../../renderer/projector/how-to-play/lessons.ts';
import { Casino } from '../support/casino.ts';
import { expectRefusal } from '../support/refusal.ts';

const afterARound = () =>
  new Casino()
    .open({ guests: ['Ada', 'Ben'], cards: 'AS 9H KD' })
    .bet(100)
    .play('deal');

test('the scene and the look are kept with the evening, and dealing brings the table back', () => {
  const casino = afterARound().press('change-show', {
    show: { felt: 'blue', breakMessage: 'Supper' },
  });
  casino.press('change-show', { show: { scene: 'break', felt: undefined } });
  expect(casino.restart().pit.projectorView()).toEqual({
    scene: 'break',
    title: 'Casino Night',
    message: 'Supper',
    sponsors: [],
    cloth: 'blue',
    logo: null,
    smallPrint: true,
    closing: { endsAt: null, handsLeft: null },
  });
  expect(casino.play('deal').pit.projectorView()).toMatchObject({ scene: 'table', cloth: 'blue' });
  expectRefusal(casino, 'did not understand', 'change-show', { show: {} });
  expectRefusal(casino, '120 characters', 'change-show', {
    show: { breakMessage: 'x'.repeat(121) },
  });
});

test('hidden standings are not sent to the table scene at all', () => {
  const casino = afterARound();
  expect(casino.pit.projectorView().leaders).toMatchObject([{ name: 'Ada', score: '1,200' }]);
  expect(
    casino.press('change-show', { show: { leaders: false } }).pit.projectorView().leaders,
  ).toEqual([]);
});

test('how to play follows the rules in force', () => {
  const taught = (rules) =>
    lessons({ ...PRESETS['fun-casino'], ...rules })
      .map(({ words, cards }) => `${words} ${cards}`)
      .join();
  expect(taught({})).toMatch(/pays 2 to 1.*9, 10 or 11.*Not 4s, 5s or 10s.*stands on 17/);
  expect(taught({ ...PRESETS.classic, surrender: true, dealerHitsSoft17: true })).toMatch(
    /3 to 2.*surrender.*any two cards.*soft 17/,
  );
  expect(taught({ noSplit: [2, 3, 4, 5, 6, 7, 8, 9, 10] })).toMatch('Only aces. AS,AH');
  expect(taught({ maxHands: 1 })).not.toMatch('pair');
});
