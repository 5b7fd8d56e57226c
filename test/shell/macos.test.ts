import { expect, test, vi } from 'vitest';
import * as electron from './fake-electron.ts';

const { fakeWindow, isHeld, loadedOn, Menu, screen } = electron;
vi.doMock('electron', () => electron);

const display = (width, height) => {
  const bounds = { x: 1440, y: 0, width, height };
  return { bounds, workArea: bounds };
};

/** It has neither kind of full screen, so a call for one fails the test. */
function macWindow() {
  const state = { bounds: { x: 0, y: 0, width: 800, height: 450 }, level: null, movable: true };
  return {
    state,
    getBounds: () => state.bounds,
    setBounds: (bounds) => (state.bounds = bounds),
    isAlwaysOnTop: () => state.level !== null,
    setAlwaysOnTop: (on, level) => (state.level = on ? level : null),
    setMovable: (on) => (state.movable = on),
    setResizable: (on) => (state.resizable = on),
    isVisible: () => state.visible,
    showInactive: () => (state.visible = true),
  };
}

const fullScreenOn = async (platform) =>
  (await loadedOn(platform, () => import('../../electron/shell/projector/full-screen.ts')))
    .fullScreen;

test('only on macOS is the projector’s window frameless, and free to cover a menu bar', async () => {
  expect((await fullScreenOn('darwin')).options).toMatchObject({
    frame: false,
    roundedCorners: false,
    enableLargerThanScreen: true,
  });
  expect((await fullScreenOn('win32')).options).toEqual({});
});

test('it is raised over the whole display, follows its size, and is movable again as a window', async () => {
  const { applyPlacement } = await loadedOn(
    'darwin',
    () => import('../../electron/shell/projector/window-moves.ts'),
  );
  const window = macWindow();
  for (const projector of [display(1920, 1080), display(1280, 1024)]) {
    screen.getDisplayMatching.mockReturnValue(projector);
    await applyPlacement(window, { state: 'projector', screen: projector }, () => true);
    expect(window.state).toMatchObject({
      bounds: projector.bounds,
      level: 'screen-saver',
      movable: false,
    });
  }
  const bounds = { x: 100, y: 100, width: 800, height: 450 };
  await applyPlacement(window, { state: 'window', bounds }, () => true);
  expect(window.state).toMatchObject({ bounds, level: null, movable: true, resizable: true });
});

test('filled by hand, it shrinks again on the same display', async () => {
  const fullScreen = await fullScreenOn('darwin');
  const window = macWindow();
  screen.getDisplayMatching.mockReturnValue(display(1920, 1080));
  fullScreen.enter(window);
  expect(window.state.bounds).toEqual(display(1920, 1080).bounds);
  fullScreen.leave(window);
  expect(window.state.bounds).toEqual({ x: 1824, y: 216, width: 1152, height: 648 });
});

test('the app’s menu can quit but not hide, and Option is left alone', async () => {
  const { installMenu } = await loadedOn('darwin', () => import('../../electron/shell/menu.ts'));
  const dealer = fakeWindow();
  installMenu({ practiceMode: {}, databaseFile: {}, dependencies: {}, watch: vi.fn() }, dealer);
  const [appMenu] = Menu.buildFromTemplate.mock.calls[0][0];
  expect(appMenu.submenu.flatMap(({ role }) => role ?? [])).toEqual(['about', 'services', 'quit']);
  expect(isHeld(dealer.webContents, 'before-input-event', { key: 'Alt' })).toBe(false);
});
