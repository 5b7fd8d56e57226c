import { loudspeaker } from './loudspeaker.ts';

const FANFARE_SECONDS = 2;
const LOOK_MS = 100;
/** A venue's amplifier, or a wireless speaker, takes a moment to wake. */
const LONGEST_MS = 8000;

export async function trySound(): Promise<'played' | 'no-output' | 'stalled'> {
  loudspeaker.play('triumph');
  const [end, giveUpAt] = [loudspeaker.seconds + FANFARE_SECONDS, performance.now() + LONGEST_MS];
  // With no output, Chromium plays to nobody and its clock runs all the same.
  const devices = await navigator.mediaDevices.enumerateDevices();
  if (!devices.some(({ kind }) => kind === 'audiooutput')) return 'no-output';
  while (loudspeaker.seconds < end) {
    if (performance.now() > giveUpAt) return 'stalled';
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
  return 'played';
}
