import { expect, onTestFinished, test, vi } from 'vitest';
import { nextTick, shallowRef } from 'vue';
import { GiftQueue } from '../../renderer/projector/donations/gift-queue.ts';

function projector() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const view = shallowRef();
  function hear(count, amount, countsPledges = true) {
    view.value = { gifts: count === null ? null : { count, amount }, raised: { countsPledges } };
    return nextTick();
  }
  return [new GiftQueue(() => view.value), hear];
}

test('gifts from before a reload, or from while the total was hidden, have no moment', async () => {
  const [gifts, hear] = projector();
  await hear(3, 9000);
  expect(gifts.isDue).toBe(false);
  await hear(null);
  await hear(4, 9500);
  expect(gifts.isDue).toBe(false);
  await hear(5, 9700);
  expect(gifts.waiting.value).toEqual({ count: 1, amount: 200 });
});

test('gifts that come during a moment share the next, after a rest', async () => {
  const [gifts, hear] = projector();
  await hear(0, 0);
  await hear(1, 100);
  gifts.begin();
  await hear(2, 300);
  await hear(3, 600);
  expect(gifts.onShow.value).toEqual({ count: 1, amount: 100 });
  gifts.finish();
  expect(gifts.isDue).toBe(false);
  vi.runAllTimers();
  expect(gifts.isDue).toBe(true);
  gifts.begin();
  expect(gifts.onShow.value).toEqual({ count: 2, amount: 500 });
  gifts.finish();
  vi.runAllTimers();
  expect(gifts.isDue).toBe(false);
});

test.each([
  ['is taken back', [0, 0]],
  ['is hidden with the total', [null]],
  ['is counted in a new way', [2, 300, false]],
])('a waiting gift that %s has no moment', async (_, next) => {
  const [gifts, hear] = projector();
  await hear(0, 0);
  await hear(1, 100);
  expect(gifts.isDue).toBe(true);
  await hear(...next);
  expect(gifts.isDue).toBe(false);
});
