import { expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

const afterARound = () =>
  new Casino()
    .open({ guests: ['Ada', 'Ben'], cards: 'AS 9H KD' })
    .bet(100)
    .play('deal');

test('the scene and the look are kept with the evening, and dealing brings the table back', () => {
  const casino = afterARound().send('change-show', {
    show: { felt: 'blue', breakMessage: 'Supper' },
  });
  casino.send('change-show', { show: { scene: 'break', felt: undefined } });
  expect(casino.restart().projectorView).toEqual({
    scene: 'break',
    brand: { title: 'Casino Night', logo: null },
    message: 'Supper',
    sponsors: [],
    cloth: 'blue',
    smallPrint: true,
    raised: null,
    gifts: null,
    closing: { endsAt: null, handsLeft: null },
  });
  expect(casino.play('deal').projectorView).toMatchObject({
    scene: 'table',
    cloth: 'blue',
  });
  expectRefusal(casino, 'did not understand', 'change-show', { show: {} });
  expectRefusal(casino, '120 characters', 'change-show', {
    show: { breakMessage: 'x'.repeat(121) },
  });
});

test('hidden standings are not sent to the table scene at all', () => {
  const casino = afterARound();
  expect(casino.projectorView.leaders).toMatchObject([{ name: 'Ada', score: 1200 }]);
  expect(casino.send('change-show', { show: { leaders: false } }).projectorView.leaders).toEqual(
    [],
  );
});

test('the usual message for a break counts as none, so that each page can say it in its own language', () => {
  const casino = new Casino().open();
  const shown = (show) => casino.send('change-show', { show }).projectorView.message;
  expect([
    shown({ scene: 'break' }),
    shown({ breakMessage: 'Supper is served' }),
    shown({ breakMessage: 'Back in a few minutes' }),
  ]).toEqual([null, 'Supper is served', null]);
});
