import { once } from 'node:events';
import { beforeEach, expect, vi } from 'vitest';
import { superviseLeaving } from '../../electron/shell/leaving.ts';
import { Casino } from '../support/casino.ts';
import { app, fakeWindow } from './fake-electron.ts';

vi.mock('electron', () => import('./fake-electron.ts'));

// The test runner keeps its own signals.
beforeEach(() => void vi.spyOn(process, 'removeAllListeners').mockReturnValue({ on: vi.fn() }));

const seated = () => new Casino().open({ guests: ['Ada'], cards: 'TS 9H TD TC' });
const midRound = () => seated().bet(100).play('deal');

function supervised({ writer }, warning = null) {
  const core = {
    openEvening: writer?.evening ?? null,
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
