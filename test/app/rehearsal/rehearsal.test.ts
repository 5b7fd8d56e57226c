import { expect, test } from 'vitest';
import { GameClock } from '../../../electron/app/game-clock.ts';
import { Rehearsal } from '../../../electron/app/rehearsal/rehearsal.ts';
import { replyWith } from '../../../electron/contract/refusal.ts';
import { FEATURES } from '../../../electron/evening/features.ts';
import { checkBooks } from '../../../electron/features/history/check-books.ts';
import { logLine } from '../../../electron/storage/log.ts';
import { Clock } from '../../simulation/faulty-network.ts';
import { seededWorld } from '../../support/dice.ts';

async function rehearsed(game) {
  const [clock, said, faults] = [new Clock(), [], []];
  const fail = (line, fault) => faults.push(logLine(line, fault));
  let prizes;
  const context = {
    log: { warn: fail, error: fail },
    uptime: () => clock.now,
    now: () => clock.now,
    after: (ms, work) => clock.after(ms, work),
    afterShowing: (ms, work) => clock.after(ms, work),
    send: async (command) => replyWith(() => rehearsal.writer.apply(command)),
    oddsService: { advice: async (_, { cards }) => ({ hint: cards.length < 3 ? 'hit' : 'stand' }) },
    phoneNetwork: () => expect.unreachable('Real phones were not switched on'),
    clock: () => gameClock.view,
    publish() {
      gameClock.follow();
      if (said.at(-1) !== rehearsal.words) said.push(rehearsal.words);
      if (rehearsal.words.startsWith('Goodnight')) ({ prizes } = rehearsal.writer.evening);
    },
  };
  const gameClock = new GameClock({
    ...context,
    shownWriter: () => rehearsal.writer,
    guestsPresent: () => rehearsal.phones.guestsPresent,
    press: (command) => rehearsal.press(command),
  });
  const last = `${game === 'roulette' ? 'Spin' : 'Round'} 7 is paid.`;
  const rehearsal = new Rehearsal(seededWorld(3), context, { game });
  while (!said.includes(last) && clock.now < 1_200_000) await clock.pass(1000, () => true);
  expect([faults, said.includes(last)]).toEqual([[], true]);

  const { writer, phones } = rehearsal;
  const seen = {
    prizes,
    settings: writer.evening.settings,
    table: writer.evening.table,
    leaders: phones.boards[0]?.leaders,
    rounds: writer.answer({ type: 'rounds', limit: 7 }).rows.toReversed(),
  };
  expect(checkBooks(writer.store.books(writer.evening), FEATURES).differences).toEqual([]);
  expect(seen.rounds.filter(({ crowd }) => crowd < 12)).toEqual([]);
  await rehearsal.stop();
  return seen;
}

test('it deals both games for chips, gives the prizes and begins again', async () => {
  const { prizes, leaders, rounds, settings } = await rehearsed();
  expect(settings.roulette).toBe(false);
  expect(rounds.map(({ isRoomRound }) => isRoomRound)).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(prizes.draws).toHaveLength(1);
  expect(prizes.awards.map(({ kind }) => kind)).toEqual(['crowd']);
  expect(prizes.podiums.guests.places).not.toEqual([]);
  expect(leaders.length).toBeGreaterThan(10);
});

test.each(['boxes', 'room-round'])('it can deal nothing but %s', async (game) => {
  const { rounds } = await rehearsed(game);
  expect(new Set(rounds.map(({ isRoomRound }) => isRoomRound))).toEqual(
    new Set([game === 'room-round']),
  );
});

test('it can play nothing but roulette, from the boxes and from phones', async () => {
  const { table, prizes } = await rehearsed('roulette');
  expect(table.lastPockets).toHaveLength(7);
  expect(new Set(table.crowd.round.stakes.map(({ isSeated }) => isSeated))).toEqual(
    new Set([true, undefined]),
  );
  expect(prizes.podiums.guests.places).not.toEqual([]);
});
