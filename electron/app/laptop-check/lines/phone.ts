// The scratch evening serves the guests' real page, from the process and the port that a real one would.
import { REACH_WORDS } from '../../../contract/crowd/reach-words.ts';
import type { Finding } from '../../../contract/laptop-check/views.ts';
import type { Trip } from '../../../contract/phone-network.ts';
import { advice, failed, good, SEND_THE_REPORT, type Line } from '../line.ts';
import { msWords, slowOf } from '../measures.ts';

const PATIENCE_MS = 120_000;
const GAP_MS = 200;
const TRIPS = 20;
const SLOW_TRIP_MS = 250;
const MEND_THE_WIFI = 'Bring the router nearer, keep it off the floor, and use its 5 GHz network.';

function findingOf(trips: readonly Trip[]): Finding {
  const times = trips.flatMap(({ ms }) => ms ?? []);
  const slow = slowOf(times);
  const lost = trips.length - times.length;
  if (trips.every(({ isOwnBrowser }) => isOwnBrowser))
    return advice(
      'That was this laptop’s own browser, which proves nothing of the Wi-Fi. Check again with a phone.',
    );
  if (lost > 0)
    return (2 * lost > trips.length ? failed : advice)(
      `A phone got through, but ${lost} of ${trips.length} messages went unanswered. Keep its screen on. ${MEND_THE_WIFI}`,
    );
  return slow > SLOW_TRIP_MS
    ? advice(`A phone got through, but takes up to ${msWords(slow)} to answer. ${MEND_THE_WIFI}`)
    : good(
        `A phone got through. It answers within ${msWords(slow)}, and lost none of ${trips.length} messages.`,
      );
}

export const phone: Line = {
  name: 'A phone',
  doing: 'Waiting for a phone.',
  cure: `Restart Seven Boxes, and check again. ${SEND_THE_REPORT}`,
  longestSeconds: 200,
  async check({ real, machine, scratch: open, wait, show }) {
    const scratch = await open();
    const { networkSettings } = scratch.app;
    networkSettings.save(real.networkSettings.value);
    await scratch.send({ type: 'change-phones', phones: { mode: 'points' } });
    // The server may be starting again, which loses the message as the Wi-Fi might.
    const timeTrip = async (): Promise<Trip | null> =>
      (await scratch.network?.timeTrip().catch(() => null)) ?? null;

    const giveUpAt = machine.now() + PATIENCE_MS;
    let first: Trip | null;
    while (!(first = await timeTrip())) {
      const { address = null, reach = 'untried' } = scratch.app.phones?.host?.page ?? {};
      if (machine.now() > giveUpAt)
        return failed(REACH_WORDS[reach === 'reached' ? 'page-only' : reach]);
      // The host may choose another network while they wait.
      if (networkSettings.value !== real.networkSettings.value)
        networkSettings.save(real.networkSettings.value);
      show({ awaitedPhone: { address, reach } });
      await wait(GAP_MS);
    }

    // The first trip is not counted, since the phone was still loading the page.
    show({ awaitedPhone: null, words: 'Timing the way to the phone. Keep its screen on.' });
    const trips: Trip[] = [];
    while (trips.length < TRIPS) {
      await wait(GAP_MS);
      trips.push((await timeTrip()) ?? { ...first, ms: null });
    }
    return findingOf(trips);
  },
};
