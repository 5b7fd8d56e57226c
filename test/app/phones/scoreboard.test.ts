import { expect, test, vi } from 'vitest';
import { Scoreboard } from '../../../electron/app/phones/scoreboard.ts';
import { packScores, unpackScore } from '../../../electron/features/crowd/kept-scores.ts';
import { crowdStandings, scoresIn } from '../../../electron/features/crowd/points.ts';
import { CrowdRounds } from '../../bench/crowd-rounds.ts';
import { Casino } from '../../support/casino.ts';
import { seededDice } from '../../support/dice.ts';
import { withPhones } from '../../support/phone-room.ts';

const SEATED = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const PLAYERS = ['Hal', 'Ida', 'Jo'];

function eveningOf(rounds) {
  const casino = withPhones(new Casino().open({ guests: SEATED, startingChips: 100_000 }));
  for (const name of PLAYERS) casino.send('add-guest', { name });
  const ids = PLAYERS.map((name) => casino.guest(name).id);
  const table = new CrowdRounds(casino, ids, seededDice(4));
  const play = (count) => Array.from({ length: count }, () => table.forPoints());
  play(rounds);
  return { casino, ids, play };
}

function catchUp(board, { writer }) {
  while (board.update(writer.evening, []));
  return board;
}
const launch = (casino) => catchUp(new Scoreboard(casino.restart().writer), casino);

function expectTheRecord(board, { writer, store }) {
  const afresh = crowdStandings(writer.evening, scoresIn(store.books(writer.evening)));
  expect(afresh).not.toEqual([]);
  expect(board.standings).toEqual(afresh);
  for (const { id, points } of afresh)
    expect(board.lines(id, 2000).reduce((sum, line) => sum + line.points, 0)).toBe(points);
}

test('a launch reads only the rounds that have not been scored', () => {
  const { casino, play } = eveningOf(35);
  expectTheRecord(launch(casino), casino);
  const read = vi.spyOn(casino.store.history, 'round');
  const board = launch(casino);
  expect(read).not.toHaveBeenCalled();
  expectTheRecord(board, casino);

  play(2);
  read.mockClear();
  expectTheRecord(launch(casino), casino);
  expect(read).toHaveBeenCalledTimes(2);
});

test('scoring that was cut short goes on, and shows nothing until it is done', () => {
  const { casino } = eveningOf(35);
  const board = new Scoreboard(casino.writer);
  expect(board.update(casino.writer.evening, [])).toBe(true);
  expect(board.standings).toEqual([]);
  expectTheRecord(launch(casino), casino);
});

test('a round that the room had yet to see is scored after a launch', () => {
  const { casino } = eveningOf(3);
  const unseen = casino.ask('rounds', { limit: 1 }).rows.map(({ id }) => id);
  new Scoreboard(casino.writer).update(casino.writer.evening, unseen);
  expectTheRecord(launch(casino), casino);
});

test('duplicates that were merged while nothing was scoring count once', () => {
  const { casino, ids } = eveningOf(12);
  launch(casino);
  casino.serve('Hal', 'merge-guests', { duplicate: ids[1] });
  expectTheRecord(launch(casino), casino);
});

test('points that could not be saved are not counted twice', () => {
  const { casino, play } = eveningOf(3);
  const board = launch(casino);
  play(2);
  casino.database.exec(
    `CREATE TRIGGER full BEFORE UPDATE ON scoring BEGIN SELECT RAISE(ABORT, 'Full'); END`,
  );
  expect(() => catchUp(board, casino)).toThrow('not saved');
  casino.database.exec('DROP TRIGGER full');
  expectTheRecord(catchUp(board, casino), casino);
});

test('points are worked out again if the evening is stored afresh', () => {
  const { casino } = eveningOf(12);
  const board = launch(casino);
  casino.database.exec('DELETE FROM scoring; DELETE FROM round_scores');
  expectTheRecord(catchUp(board, casino), casino);
});

test('a final’s round that was undone while nothing was scoring loses its points', () => {
  const casino = withPhones(new Casino().open({ guests: ['Ada', 'Ben'], realCards: true }));
  const [ada, ben] = ['Ada', 'Ben'].map((name) => casino.guest(name).id);
  casino
    .send('start-final', { guests: [ada, ben], chips: 200, hands: 3 })
    .bet(25, 25)
    .play('deal');
  const roundId = casino.writer.evening.table.round.id;
  const facts = [{ kind: 'backs', roundId, backs: [[ben, 1]] }];
  casino.writer.applyOwn({ type: 'record-crowd', facts });
  casino.key('T T 9 T T').play('stand stand').key('T');
  expect(launch(casino).byGuest.get(ben).points).toBe(10);
  expect(launch(casino.play('undo')).standings).toEqual([]);
});

test('a score is packed whole, and a later player has none', () => {
  const scores = [
    { points: 0, backed: 1, bestPlays: 0 },
    { points: 615, backed: 1, bestPlays: 300 },
    { points: 2, backed: 0, bestPlays: 1 },
  ];
  const none = { points: 0, backed: 0, bestPlays: 0 };
  const packed = packScores(new Map(scores.map((score, at) => [at, score])), [0, 1, 2, 3]);
  expect([0, 1, 2, 3, 4].map((place) => unpackScore(packed, place))).toEqual([
    ...scores,
    none,
    none,
  ]);
});
