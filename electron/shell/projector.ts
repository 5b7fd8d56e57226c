import { screen, type BrowserWindow, type WebContents } from 'electron';
import type { Log } from '../office/log.ts';
import { pageWindow } from './pages.ts';
import { projectorPlacement } from './placement.ts';
import { keepAlive } from './watchdog.ts';

/** The room's window. The dealer may close it, and bring it back. */
export class Projector {
  readonly #dealer: BrowserWindow;
  readonly #log: Log;
  #window: BrowserWindow | null = null;

  constructor(dealer: BrowserWindow, log: Log) {
    this.#log = log;
    this.#dealer = dealer;
  }

  get page(): WebContents | undefined {
    return this.#window?.webContents;
  }

  /** Opens the window if need be, and puts it where the displays now suggest. */
  show(): void {
    if (this.#window) return this.#place(this.#window);
    const window = pageWindow('projector', this.#placement().bounds);
    window.removeMenu();
    keepAlive(window, 'projector’s', this.#log);
    window.once('ready-to-show', () => {
      this.#place(window);
      // Sharing one screen, the dealer's window is the one to start with.
      if (!this.#placement().fullScreen && this.#dealer.isVisible()) this.#dealer.moveTop();
    });
    // Going full screen, or a stray click on the wall, would leave the dealer typing into nothing.
    window.on('focus', () => {
      if (this.#placement().fullScreen) this.#dealer.focus();
    });
    window.once('closed', () => (this.#window = null));
    this.#window = window;
  }

  #placement(): ReturnType<typeof projectorPlacement> {
    const dealers = screen.getDisplayMatching(this.#dealer.getBounds());
    return projectorPlacement(screen.getAllDisplays(), dealers);
  }

  #place(window: BrowserWindow): void {
    const { bounds, fullScreen } = this.#placement();
    // On macOS, true full screen would take a Space of its own.
    const setFullScreen = (on: boolean): void =>
      process.platform === 'darwin' ? window.setSimpleFullScreen(on) : window.setFullScreen(on);
    if (!fullScreen) setFullScreen(false);
    window.setBounds(bounds);
    // Inactive, so that the keyboard stays with the dealer.
    window.showInactive();
    window.moveTop();
    if (fullScreen) setFullScreen(true);
  }
}
