import { isRoot, run, Stop } from './script.mjs';

export function requireDesktop() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  throw new Stop(
    'Seven Boxes is set up, but there is no display to open its windows on.\n' +
      'Run this again from a terminal on the desktop, or set DISPLAY (often DISPLAY=:0).\n' +
      'Without a desktop, npm test and npm run cli still work.',
  );
}

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

/** Some editors' terminals set this variable, which would start Electron as plain Node. */
export const asDesktopApp = { ELECTRON_RUN_AS_NODE: undefined };

/** Wayland lets no app place a window, so X11 is used wherever it is on offer. */
export const displayFlags =
  process.platform === 'linux' && process.env.DISPLAY ? ['--ozone-platform=x11'] : [];

/**
 * @param {string} runtime
 * @param {string[]} args
 */
export const openApp = (runtime, args) =>
  run(runtime, ['.', ...sandboxFlags, ...displayFlags, ...args], asDesktopApp);
