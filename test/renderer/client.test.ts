import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, test, vi } from 'vitest';
import { ref } from 'vue';
import { useClient } from '../../renderer/dealer/client.ts';
import { useAnswer } from '../../renderer/dealer/controls/answer.ts';
import { useNotice } from '../../renderer/dealer/stores/notice.ts';
import { useWaiting } from '../../renderer/dealer/stores/waiting.ts';

const send = vi.fn();
let show;

beforeEach(() => {
  send.mockReset().mockResolvedValue({ ok: true, value: null });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const watch = (watcher) => (show = (view) => watcher(JSON.stringify(view)));
  vi.stubGlobal('window', { dealer: { send, watch } });
  setActivePinia(createPinia());
  useClient();
});

test('a call that is rejected is tried again with the same id', async () => {
  send.mockRejectedValueOnce(new Error('gone'));
  expect((await useClient().submit({ type: 'same-bets' })).ok).toBe(true);
  expect(send.mock.calls).toEqual([send.mock.calls[0], send.mock.calls[0]]);
});

test('one that gets no answer at all is a notice, and the next goes through', async () => {
  send.mockRejectedValueOnce(new Error('gone')).mockRejectedValueOnce(new Error('gone'));
  await useClient().send({ type: 'back-up-now' });
  expect(useNotice().current.message).toMatch('no answer');
  await useClient().send({ type: 'same-bets' });
  expect(useNotice().current).toBeNull();
});

const view = (guests, backups) => ({ revisions: { guests, backups }, status: {} });

/** Gives a function that answers the next request. */
function holdNextAnswer() {
  const { promise, resolve } = Promise.withResolvers();
  send.mockReturnValueOnce(promise);
  return (value) => resolve({ ok: true, value });
}

test('a question is asked again only when what it depends on has changed', async () => {
  show(view(1, 1));
  const { settled } = useAnswer(() => ({ type: 'backups' }));
  await settled();
  show(view(2, 1));
  expect(send).toHaveBeenCalledOnce();
  show(view(2, 2));
  expect(send).toHaveBeenCalledTimes(2);
});

test('a slow answer is shown though the evening has moved on, and is then asked for once more', async () => {
  const [answerFirst, answerSecond] = [holdNextAnswer(), holdNextAnswer()];
  show(view(1, 1));
  const { answer, settled } = useAnswer(() => ({ type: 'backups' }));
  for (const revision of [2, 3, 4]) show(view(1, revision));
  expect(send).toHaveBeenCalledOnce();
  answerFirst('first');
  await vi.waitFor(() => expect(answer.value).toBe('first'));
  answerSecond('second');
  await settled();
  expect([answer.value, send.mock.calls.length]).toEqual(['second', 2]);
});

test('a changed question waits for no earlier one, whose late answer is dropped', async () => {
  const [answerFirst, answerSecond] = [holdNextAnswer(), holdNextAnswer()];
  const text = ref('A');
  const { answer, settled } = useAnswer(() => ({ type: 'guests', text: text.value, limit: 5 }));
  const first = settled();
  text.value = 'Ad';
  answerSecond('Ada');
  await settled();
  answerFirst('Ada and Alan');
  await first;
  expect(answer.value).toBe('Ada');
});

test.for([
  ['question', () => useClient().ask({ type: 'awards' })],
  ['task', () => useClient().send({ type: 'give-award', kind: 'comeback' })],
])('a %s is shown to be under way from 400 ms until it ends', async ([, start], context) => {
  vi.useFakeTimers();
  context.onTestFinished(() => vi.useRealTimers());
  const finish = holdNextAnswer();
  const done = start();
  vi.advanceTimersByTime(399);
  expect(useWaiting().isLong).toBe(false);
  vi.advanceTimersByTime(1);
  await useClient().send({ type: 'same-bets' });
  expect(useWaiting().isLong).toBe(true);
  finish(null);
  await done;
  vi.runAllTimers();
  expect(useWaiting().isLong).toBe(false);
});
