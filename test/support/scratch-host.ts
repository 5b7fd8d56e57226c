import { onTestFinished } from 'vitest';
import { scratchFolder } from './folder.ts';
import { HeadlessApp } from './headless-app.ts';

/** An app on an empty folder, yet to be launched. It stops with the test, since Windows removes no open file. */
export function scratchHost(Kind = HeadlessApp) {
  const host = new Kind(scratchFolder());
  onTestFinished(async () => {
    if (!host.app) return;
    await host.app.backups.idle();
    host.stop();
  });
  return host;
}
