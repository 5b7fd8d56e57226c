// Full screen for the projector's window. On macOS the true kind takes a Space of its own, and the
// simple kind hides the dealer's menu bar and Dock too, so there it is a frameless, raised window.
import { screen, type BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { windowOn } from './placement.ts';

interface FullScreen {
  readonly options: BrowserWindowConstructorOptions;
  isOn(window: BrowserWindow): boolean;
  /** Fills the display that the window is on, at that display's present size. */
  enter(window: BrowserWindow): void;
  leave(window: BrowserWindow): void;
}

const SYSTEMS_OWN: FullScreen = {
  options: {},
  isOn: (window) => window.isFullScreen(),
  enter: (window) => window.setFullScreen(true),
  leave: (window) => window.setFullScreen(false),
};

function raise(window: BrowserWindow, raised: boolean): void {
  // The screen saver's level is above the display's own menu bar.
  window.setAlwaysOnTop(raised, 'screen-saver');
  window.setMovable(!raised);
  window.setResizable(!raised);
}

const RAISED_WINDOW: FullScreen = {
  options: {
    frame: false,
    roundedCorners: false,
    hasShadow: false,
    fullscreenable: false,
    // Without this option macOS keeps the window below the menu bar.
    enableLargerThanScreen: true,
  },
  isOn: (window) => window.isAlwaysOnTop(),
  enter(window) {
    window.setBounds(screen.getDisplayMatching(window.getBounds()).bounds);
    raise(window, true);
  },
  leave(window) {
    if (!window.isAlwaysOnTop()) return;
    raise(window, false);
    window.setBounds(windowOn(screen.getDisplayMatching(window.getBounds())));
  },
};

export const fullScreen = process.platform === 'darwin' ? RAISED_WINDOW : SYSTEMS_OWN;
