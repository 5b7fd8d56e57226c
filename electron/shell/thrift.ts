import { app } from 'electron';

/** Chromium's defaults suit a browser. Must be called before the app is ready. */
export function beThrifty(): void {
  // With no network to serve, a process for it would only lengthen the launch.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // The pages run a few ms of script a press, and need no roomy heap. The main process is unaffected.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size');
}
