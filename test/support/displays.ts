import { execFileSync } from 'node:child_process';

/** Only on Linux do the tests have displays of their own, which they may unplug. */
export const hasTestDisplays = process.platform === 'linux';

const xrandr = (...args) => execFileSync('xrandr', ['--output', 'DUMMY1', ...args]);
export const unplugProjector = () => xrandr('--off');
export const plugProjector = () => xrandr('--mode', 'projector', '--right-of', 'DUMMY0');

export async function windowOf(app, page) {
  const window = await app.electron.browserWindow(page);
  return window.evaluate((it) => ({
    ...it.getBounds(),
    fullScreen: it.isFullScreen(),
    visible: it.isVisible(),
    focused: it.isFocused(),
  }));
}
