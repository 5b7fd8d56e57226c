import { onTestFinished } from 'vitest';
import { BackOffice } from './back-office.ts';
import { scratchFolder } from './folder.ts';

/** An office that has opened on a hand in play, and stops with the test. */
export async function midHand(scene?) {
  const host = await new BackOffice(scratchFolder()).prepare(scene).launch();
  onTestFinished(() => void host.stop());
  return host;
}
