// An evening that has something for every paper that guests or the client read.
import { readFileSync } from 'node:fs';
import { wellSupported } from './fundraiser.ts';
import { printTableSheet } from './guest-requests.ts';
import { party } from './party.ts';
import { hostPhones } from './phone-host.ts';

export const PAPERS = ['report', 'cards', 'slips', 'strategy', 'table-sheet'];

function prizesGiven(casino) {
  wellSupported(party(casino, { guests: 12, rounds: 4 }))
    .change({ roulette: true })
    .send('change-phones', { phones: { wifi: { network: 'Gala', password: 'seven' } } })
    .plan({ guests: ['A case of champagne'], raffle: { cap: 2 } })
    .send('credit-donor', { prize: 'guests 1', donor: 'Harrow Travel' })
    .send('open-podium', { of: 'guests' });
  for (const { place } of casino.ask('prizes').podiums.guests.steps.toReversed())
    casino.send('reveal-place', { of: 'guests', place });
}

/** Launches the app, and gives a function that prints a paper and gives its bytes. */
export async function launchToPrint(app) {
  let evening;
  const host = await hostPhones(app, (casino) => {
    prizesGiven(casino);
    evening = casino.evening.id;
  });
  await host.send('give-award', { kind: 'biggest-win' });
  await printTableSheet(app, host);
  return async (what) => {
    const path = await app.saveAs(`${what}.pdf`);
    await host.send('export', { evening, what });
    return new Uint8Array(readFileSync(path));
  };
}
