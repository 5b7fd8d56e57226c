// A fundraiser with everything switched on. Its names, cards, bets and gifts all come from the seed.
import { v7 } from 'uuid';
import { scoresIn } from '../../../electron/features/crowd/points.ts';
import { Casino } from '../../support/casino.ts';
import { seededDice, seededWorld } from '../../support/dice.ts';
import { CrowdRounds } from '../crowd-rounds.ts';
import { madeUpWord } from '../made-up-words.ts';

const USUAL = { guests: 120, rounds: 150, donations: 200, phones: 50 };

/** Of each fifty rounds, the phones play five of each game for chips, and the rest for points. */
const FIFTY_ROUNDS = [
  ['chips', 5, (rounds) => rounds.spin()],
  ['chips', 5, (rounds) => rounds.forChips('room-round')],
  ['points', 35, (rounds) => rounds.forPoints()],
  ['chips', 5, (rounds) => rounds.forChips('boxes')],
];

export function fullEvening(times, seed) {
  const size = Object.fromEntries(
    Object.entries(USUAL).map(([name, count]) => [name, times * count]),
  );
  const dice = seededDice(seed);
  const anyOf = (all) => all[dice(all.length)];
  const casino = new Casino({ world: { ...seededWorld(seed), newId: v7 } });
  casino.open({ startingChips: 100_000, roulette: true });
  const { writer } = casino;
  const listed = Array.from({ length: size.guests }, (_, at) => ({
    name: `${madeUpWord(3, dice)} ${madeUpWord(4, dice)}`,
    team: `Table ${1 + Math.floor(at / 10)}`,
  }));
  casino.send('import-guests', { guests: listed });
  const guests = writer.evening.guests.all().map(({ id }) => id);
  const [players, others] = [guests.slice(0, size.phones), guests.slice(size.phones)];
  const rounds = new CrowdRounds(casino, players, dice);
  rounds.send('check-in', { guests: guests.slice(0, -size.guests / 10) });
  casino.send('raise-money', { title: 'The hospice', currency: 'GBP', rankBy: 'gain' });
  casino.plan({
    raffle: { chipsPerTicket: 5000, rounding: 'down', free: 1, cap: 2, oneEach: true },
  });
  casino.send('add-prize', { name: 'A hamper', quantity: 10 });
  casino.send('change-phones', { phones: { mode: 'points' } });
  writer.applyOwn({ type: 'give-codes' });
  const staffKey = 'CASHIER';
  writer.applyOwn({ type: 'admit-staff', job: 'desk', volunteer: 'Sam', key: staffKey });

  function changeSeats() {
    for (const { box } of writer.evening.table.seats) rounds.send('unseat', { box });
    const first = dice(others.length - 7);
    for (let box = 1; box <= 7; box++) rounds.send('seat', { box, guest: others[first + box] });
  }
  function serveAtTheDesk() {
    const [guest, amount] = [anyOf(guests), 500 * (1 + dice(10))];
    const way = anyOf(['cash', 'card', 'pledge']);
    rounds.send('donate', { guest, amount, chips: amount, tickets: 1, currency: 'GBP', way });
    rounds.send(anyOf(['top-up', 'chips-out']), { guest: anyOf(guests), amount: 100 });
  }

  let [played, donations] = [0, 0];
  while (played < size.rounds)
    for (const [mode, count, play] of FIFTY_ROUNDS) {
      rounds.send('change-phones', { phones: { mode } });
      for (let turn = 0; turn < count; turn++, played++) {
        if (played % 5 === 0) changeSeats();
        for (; donations < (played * size.donations) / size.rounds; donations++) serveAtTheDesk();
        play(rounds);
      }
    }

  const { id, crowd } = writer.evening;
  const points = scoresIn(casino.store.books(writer.evening));
  const database = casino.database.serialize();
  casino.store.close();
  return {
    id,
    size,
    database,
    listed,
    staffKey,
    players: players.map((guest) => ({
      guest,
      code: crowd.codeByGuest.get(guest),
      points: points.get(guest).points,
    })),
    others,
  };
}
