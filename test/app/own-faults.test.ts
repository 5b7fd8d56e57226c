// A bug in Seven Boxes is never taken for damage to the host's evenings.
import { afterEach, expect, test, vi } from 'vitest';
import { fileJobs } from '../../electron/app/file-jobs.ts';
import { dealerView } from '../../electron/evening/views/dealer-view.ts';
import { replayRound } from '../../electron/features/table/dealt-round.ts';
import { midHand } from '../support/mid-hand.ts';

vi.mock('../../electron/evening/views/dealer-view.ts', { spy: true });
vi.mock('../../electron/features/table/dealt-round.ts', { spy: true });
afterEach(() => void vi.resetAllMocks());

const bug = () => {
  throw new TypeError('a bug');
};
const setAside = (host) => host.files().filter((name) => /^(damaged|replaced)-/.test(name));

test.each([
  ['a view', dealerView],
  ['the engine', replayRound],
])('with a bug in %s the database stays, and is backed up and restored', async (_where, broken) => {
  const host = await midHand();
  vi.mocked(broken).mockImplementation(bug);
  await host.stop().launch();
  expect(host.view.trouble.cause).toMatch('not damaged');
  expect(host.logged.at(-1)).toMatch('a bug');

  expect((await host.send('back-up-now')).value).toMatch('passed its check');
  const [{ name }] = await host.backups();
  expect((await host.send('restore', { backup: name })).ok).toBe(true);
  expect(setAside(host)).toEqual([]);
  vi.mocked(broken).mockReset();
  expect(host.ada.chips).toBe(900);
});

test.each([
  new SyntaxError('a bug'),
  Object.assign(new Error('no such column: typo'), { code: 'SQLITE_ERROR' }),
])('%s in the check sets nothing aside, and is not called damage', async (error) => {
  const host = await midHand();
  await host.send('back-up-now');
  const [{ name }] = await host.backups();
  host.fileJobs.inspect = (file) =>
    file === host.file ? Promise.reject(error) : fileJobs.inspect(file);
  expect((await host.send('restore', { backup: name })).refusal.message).toMatch(
    'unexpected fault',
  );
  expect(setAside(host)).toEqual([]);

  host.fileJobs.copy = () => Promise.reject(error);
  await expect(host.app.backups.make('play')).rejects.toThrow(/unexpected fault\.$/);
});

test('a view or a watcher that fails starves no other', async () => {
  const host = await midHand();
  const { app } = host;
  const healthy = app.projectorView();
  app.oddsCache.forDealer = bug;
  expect(app.dealerView()).toMatchObject({
    advice: null,
    evening: { id: host.evening.id },
  });

  vi.mocked(dealerView).mockImplementation(bug);
  const seen = [];
  app.watch(bug);
  app.watch(() => seen.push([app.dealerView().evening, app.projectorView()]));
  await host.send('set-backup-minutes', { minutes: 1 });
  expect(seen.at(-1)).toEqual([null, healthy]);
});
