import { once } from 'node:events';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { superviseLeaving } from '../../electron/shell/leaving.ts';
import { Casino } from '../support/casino.ts';
import { app, dialog, fakeWindow, isHeld, powerMonitor } from './fake-electron.ts';

vi.mock('electron', () => import('./fake-electron.ts'));

// The test runner keeps its own signals.
beforeEach(() => void vi.spyOn(process, 'removeAllListeners').mockReturnValue({ on: vi.fn() }));

const seated = () => new Casino().open({ guests: ['Ada'], cards: 'TS 9H TD TC' });
const midRound = () => seated().bet(100).play('deal');

function supervised({ writer }, warning = null) {
  const core = {
    databaseFile: { shown: { evening: writer?.evening ?? null } },
    backups: { view: { warning } },
    close: vi.fn(async () => undefined),
  };
  const dealer = fakeWindow();
  superviseLeaving(dealer, core);
  return { core, dealer };
}
const hasQuit = () => vi.waitFor(() => expect(app.quit).toHaveBeenCalledOnce());

/** Nobody is at the laptop, so a box stays up until it is taken down. */
const unanswered = async (...args) => (await once(args.at(-1).signal, 'abort'), { response: 0 });

const backerAlone = () => {
  const casino = seated().change({ behind: true }).send('add-guest', { name: 'Ben' });
  return casino.serve('Ben', 'back', { box: 1, amount: 25 });
};

test.each([
  ['a round is in play', midRound, 'A round is being played'],
  ['a bet is down', () => seated().bet(100), 'There are bets on the table'],
  ['only a bet behind is down', backerAlone, 'There are bets on the table'],
])('quitting or closing asks first when %s', async (_when, scene, words) => {
  const { core, dealer } = supervised(scene());
  dialog.showMessageBox.mockResolvedValue({ response: 0 });
  expect(isHeld(app, 'before-quit')).toBe(true);
  expect(dialog.showMessageBox.mock.calls[0][1].message).toMatch(words);

  // It is asked again only once the first answer has been taken.
  await vi.waitFor(() => {
    expect(isHeld(dealer, 'close')).toBe(true);
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(2);
  });
  expect(core.close).not.toHaveBeenCalled();

  dialog.showMessageBox.mockResolvedValue({ response: 1 });
  await vi.waitFor(() => expect(isHeld(dealer, 'close')).toBe(false));
  expect([core.close.mock.calls.length, app.quit.mock.calls.length]).toEqual([1, 1]);
});

test.each([
  ['nobody has bet', seated],
  ['the round has been paid', () => midRound().play('stand')],
  ['no evening is open', () => new Casino()],
  ['the database is not open', () => ({ writer: null })],
])('it asks nothing when %s', async (_when, scene) => {
  supervised(scene());
  isHeld(app, 'before-quit');
  await hasQuit();
  expect(dialog.showMessageBox).not.toHaveBeenCalled();
});

describe.each([
  ['Windows', (dealer) => isHeld(dealer, 'query-session-end')],
  ['macOS or Linux', () => isHeld(powerMonitor, 'shutdown')],
])('a shutdown of %s', (_system, shutDown) => {
  test('waits for the closing backup, and for nobody', async () => {
    const { core, dealer } = supervised(midRound(), 'The stick is out.');
    const backup = Promise.withResolvers();
    core.close.mockReturnValue(backup.promise);
    expect([shutDown(dealer), shutDown(dealer)]).toEqual([true, true]);
    expect(core.close).toHaveBeenCalledOnce();
    expect(dealer.setEnabled).toHaveBeenLastCalledWith(false);
    expect(app.quit).not.toHaveBeenCalled();
    backup.resolve();
    await hasQuit();
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
    expect(dealer.hide).not.toHaveBeenCalled();
  });

  test.each([
    ['the question', midRound],
    ['word of a missed backup', seated],
  ])('takes down %s', async (_what, scene) => {
    const { core, dealer } = supervised(scene(), 'The stick is out.');
    dialog.showMessageBox.mockImplementation(unanswered);
    isHeld(app, 'before-quit');
    await vi.waitFor(() => expect(dialog.showMessageBox).toHaveBeenCalled());
    shutDown(dealer);
    await hasQuit();
    expect(core.close).toHaveBeenCalledOnce();
  });
});

test('a shutdown that Windows forces still starts the closing backup', () => {
  const { core, dealer } = supervised(midRound());
  dealer.emit('session-end');
  expect(core.close).toHaveBeenCalledOnce();
});
