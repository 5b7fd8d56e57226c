// After a take-over the evening is served from another address, which the phone finds by itself.
import type { RoomView } from '../../electron/contract/crowd/phone-views.ts';
import { probePath } from '../../electron/contract/crowd/phone-wire.ts';
import { recall, remember } from './storage.ts';

const LAPTOP_ADDRESS = /^http:\/\/[\d.]+:\d+\/$/;
const PROBE_MS = 2500;

/** The evening's id, and then the addresses, with spaces between. */
let known = recall('other-laptops') ?? '';

export function noteOtherLaptops({
  evening,
  otherAddresses,
}: Pick<RoomView, 'evening' | 'otherAddresses'>): void {
  const latest = [evening, ...otherAddresses].join(' ');
  if (latest !== known) remember('other-laptops', (known = latest));
}

function hasPicture(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const picture = new Image();
    // A laptop that is switched off never answers, and a browser would wait for minutes.
    const timer = setTimeout(() => finish(false), PROBE_MS);
    function finish(hasLoaded: boolean): void {
      clearTimeout(timer);
      picture.onload = picture.onerror = null;
      picture.src = '';
      resolve(hasLoaded);
    }
    picture.onload = () => finish(true);
    picture.onerror = () => finish(false);
    picture.src = url;
  });
}

/** Gives the address of another laptop that now serves the same evening, if there is one. */
export async function findEvening(): Promise<string | undefined> {
  const [evening = '', ...addresses] = known.split(' ');
  const others = addresses.filter((it) => LAPTOP_ADDRESS.test(it) && it !== `${location.origin}/`);
  const answers = await Promise.all(
    others.map((address) => hasPicture(`${address}${probePath(evening)}?${Date.now()}`)),
  );
  return others[answers.indexOf(true)];
}
