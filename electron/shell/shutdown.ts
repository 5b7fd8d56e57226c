import { powerMonitor, type BrowserWindow, type Event } from 'electron';

const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

/** Asks the system to wait, and calls `leave`, perhaps more than once. `leave` must end by quitting. */
export function onShutdown(window: BrowserWindow, leave: () => void): void {
  function hold(event?: Event): void {
    event?.preventDefault();
    leave();
  }
  // Windows sends no `before-quit`, and ends the app as soon as `session-end` returns.
  window.on('query-session-end', hold);
  window.on('session-end', () => leave());
  // macOS and Linux announce a shutdown through the power monitor.
  powerMonitor.on('shutdown', hold);
  for (const signal of SIGNALS) {
    // Electron has taken the signals over since `atomically` listened for them, and makes an ordinary quit
    // of one. Node takes a signal back only for a first listener.
    process.removeAllListeners(signal).on(signal, () => leave());
  }
}
