import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, test, vi } from 'vitest';
import { useClient } from '../../renderer/dealer/client.ts';
import { useAnswer } from '../../renderer/dealer/controls/answer.ts';
import { useNotice } from '../../renderer/dealer/stores/notice.ts';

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
  await useClient().run({ type: 'back-up-now' });
  expect([useNotice().current.message, useClient().runningTasks]).toEqual([
    expect.stringMatching('no answer'),
    [],
  ]);
  await useClient().send({ type: 'same-bets' });
  expect(useNotice().current).toBeNull();
});

test('a question is asked again only when what it depends on has changed', () => {
  const view = (guests, backups) => ({ revisions: { guests, backups }, status: {} });
  show(view(1, 1));
  useAnswer(() => ({ type: 'backups' }));
  show(view(2, 1));
  expect(send).toHaveBeenCalledOnce();
  show(view(2, 2));
  expect(send).toHaveBeenCalledTimes(2);
});
