import type { BrowserWindow } from 'electron';
import type { Log } from '../storage/log.ts';

const BEAT_MS = 1000;
/** A freeze is counted in beats, not by the clock, so that waking from sleep is not taken for one. */
const FROZEN_AFTER_BEATS = 6;
const LONGEST_REST_MS = 5000;

/**
 * Reloads a window that has crashed or frozen; it then asks for the present view like any other.
 * Electron notices a freeze only when input goes unanswered, and the projector gets none.
 */
export function keepAlive(window: BrowserWindow, name: string, log: Log): void {
  const { webContents } = window;
  let unanswered = 0;
  let crashesInARow = 0;

  const heartbeat = setInterval(() => {
    if (webContents.isLoading() || webContents.isCrashed() || webContents.isDevToolsOpened())
      return;
    if (++unanswered > FROZEN_AFTER_BEATS) {
      log.warn(`The ${name} window froze`);
      unanswered = 0;
      return webContents.forcefullyCrashRenderer();
    }
    webContents.mainFrame.executeJavaScript('0').then(
      () => (unanswered = crashesInARow = 0),
      () => undefined,
    );
  }, BEAT_MS);

  webContents.on('render-process-gone', (_event, { reason }) => {
    log.warn(`Reloading the ${name} window (${reason})`);
    unanswered = 0;
    // A page that dies as it loads must not take the processor with it.
    const rest = Math.min(LONGEST_REST_MS, 500 * crashesInARow++);
    setTimeout(() => window.isDestroyed() || webContents.reload(), rest);
  });
  webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') log.error(`In the ${name} window: ${message}`);
  });
  window.once('closed', () => clearInterval(heartbeat));
}
