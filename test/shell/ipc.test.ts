import { describe, expect, test, vi } from 'vitest';
import { serveWindows } from '../../electron/shell/ipc.ts';
import { pageAddress } from '../../electron/shell/pages.ts';
import { fakeWindow, ipcMain } from './fake-electron.ts';

vi.mock('electron', () => import('./fake-electron.ts'));

function opened() {
  const core = {
    dependencies: { log: { error: vi.fn() } },
    dealerView: vi.fn(() => ({ of: 'dealer' })),
    projectorView: vi.fn(() => ({ of: 'projector', brand: {} })),
    watch: vi.fn(),
    projectorProgress: { noteSent: () => 1 },
    backups: { view: {} },
  };
  const dealer = fakeWindow();
  const pages = { dealer: dealer.webContents, projector: fakeWindow().webContents };
  serveWindows(core, {}, dealer, { window: { page: pages.projector }, obey: vi.fn() });
  return { core, pages };
}

function load(pages, page) {
  const sender = Object.assign(pages[page], { mainFrame: { url: pageAddress(page) } });
  ipcMain.emit('watch', { sender, senderFrame: sender.mainFrame });
}

const command = (core) => core.watch.mock.calls[0][0]();
const lastSent = (page) => JSON.parse(page.send.mock.lastCall[1]);

test('no view is made for a page until it listens', () => {
  const { core, pages } = opened();
  load(pages, 'dealer');
  command(core);
  expect(lastSent(pages.dealer)).toMatchObject({ of: 'dealer' });
  expect(core.projectorView).not.toHaveBeenCalled();
});

describe.each([
  ['a command', ({ core }) => command(core)],
  ['a page’s loading again', ({ pages }) => load(pages, 'dealer')],
])('after %s', (_what, publish) => {
  test.each([
    ['dealer', 'projector'],
    ['projector', 'dealer'],
  ])('a fault in the %s’s view is logged, and the other is shown', (faulty, other) => {
    const { core, pages } = opened();
    load(pages, 'dealer');
    load(pages, 'projector');
    core[`${other}View`].mockReturnValue({ changed: true, brand: {} });
    core[`${faulty}View`].mockImplementation(() => {
      throw new Error('No such guest');
    });
    publish({ core, pages });
    expect(lastSent(pages[other])).toMatchObject({ changed: true });
    expect(core.dependencies.log.error).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(`the ${faulty}’s view`),
      expect.objectContaining({ message: 'No such guest' }),
    );
  });
});
