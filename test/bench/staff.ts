// Twenty staff at work among the thousand phones, on the longest list that an evening can have.
import { MOST_GUESTS } from '../../electron/contract/limits.ts';
import { seededDice } from '../support/dice.ts';
import { CrowdEvening } from './crowd-evening.ts';
import { threadOfPhones } from './crowd.ts';
import { atMost, median, quantile } from './figures.ts';
import { madeUpWord } from './made-up-words.ts';
import { playGames } from './phone-rounds.ts';

const JOBS = [...Array(8).fill('door'), ...Array(8).fill('desk'), ...Array(4).fill('croupier')];
const BLACKJACK = ['boxes', 'room-round'];

function eveningWithStaff() {
  const evening = new CrowdEvening();
  const { casino } = evening;
  const dice = seededDice(5);
  const word = (syllables) => madeUpWord(syllables, dice);
  const guests = Array.from(
    { length: MOST_GUESTS - casino.writer.evening.guests.size },
    (_, at) => ({
      name: `${word(3)} ${word(4)}`,
      team: `Table ${1 + Math.floor(at / 10)}`,
    }),
  );
  casino.send('import-guests', { guests });
  casino.send('raise-money', {
    title: 'The hospice',
    currency: 'GBP',
    rankBy: casino.writer.evening.prizes.plan.rankBy,
  });
  const keys = JOBS.map((job, at) => {
    const key = `STAFF${at}`;
    casino.writer.applyOwn({ type: 'admit-staff', job, volunteer: word(2), key });
    return key;
  });
  return { evening, keys, names: guests.map(({ name }) => name) };
}

export async function withStaff(rounds) {
  const { evening, keys, names } = eveningWithStaff();
  const played = await playGames(evening.database, rounds, {
    codes: evening.codes,
    games: BLACKJACK,
    async meanwhile(address) {
      const { worker, service } = threadOfPhones('staff-thread.ts', address);
      await service.start(keys, names);
      return () => service.stop().finally(() => worker.terminate());
    },
  });
  const { searches, entries } = played.meanwhile;
  const where = `${JOBS.length} staff and ${MOST_GUESTS} guests`;
  const wait = (limit, waits, what) =>
    atMost(
      limit,
      quantile(waits, 0.99),
      `${where}, ${what}, p99 of ${waits.length}, ms (median ${median(waits).toFixed(0)})`,
    );
  const presses = BLACKJACK.flatMap((game) =>
    played[game].rounds.flatMap((round) => round.presses.map(({ ms }) => ms)),
  );
  return [
    wait(100, searches, 'a search is answered'),
    wait(250, entries, 'an entry is recorded'),
    atMost(
      200,
      Math.max(...presses),
      `${where}, longest of ${presses.length} presses, ms (median ${median(presses).toFixed(0)})`,
    ),
  ];
}
