import { describe, expect, test } from 'vitest';
import { paperOf } from '../../../electron/files/papers.ts';
import { featWords, leaderScore } from '../../../renderer/ui/prize-words.ts';
import { Casino } from '../../support/casino.ts';
import { playHand } from '../../support/laptops.ts';
import { guestList } from '../../support/party.ts';
import { phonesAt } from '../../support/phone-room.ts';

const lines = (leaders) =>
  leaders.map((leader) => {
    const { rank, name, yetToPlay, away } = leader;
    return [
      rank,
      yetToPlay ? `${yetToPlay} guests yet to play` : name,
      leaderScore(leader),
      away && `${away} out`,
    ]
      .filter(Boolean)
      .join(' ');
  });
const show = (casino, scene) => casino.send('change-show', { show: { scene } }).projectorView;
const board = (casino, at = 0) => lines(show(casino, 'leaderboard').boards[at]?.leaders ?? []);

/** Ada has won 200 and Ben 100, and Cy has lost 50. */
function played() {
  const casino = new Casino().open({ guests: ['Ada', 'Ben', 'Cy'] }).plan({ rankBy: 'gain' });
  for (const hand of [
    ['Ada', 200, 'win'],
    ['Ben', 100, 'win'],
    ['Cy', 50, 'lose'],
  ])
    playHand(casino, ...hand).play('stand');
  return casino;
}

describe('chips at the other games', () => {
  test('are still the guest’s, marked as out, on the board, beside the table, for their team and on their phone', async () => {
    const casino = played().edit('Ada', { team: 'Red' });
    const room = await phonesAt(casino);
    room.joinAs('Ada');
    casino.serve('Ada', 'chips-out', { amount: 900 }).serve('Ada', 'chips-in', { amount: 100 });
    const expected = ['1 Ada +200 800 out', '2 Ben +100', '3 Cy −50'];
    expect((await room.pass()).own.get('Ada')).toMatchObject({
      place: { rank: 1 },
      chips: 400,
      away: 800,
    });
    expect([
      lines(show(casino, 'table').leaders),
      board(casino.restart()),
      board(casino, 1),
    ]).toEqual([expected, expected, ['1 Red +200']]);
    expect(casino.guest('Ada')).toMatchObject({ rank: 3, netGain: -600, chipsOut: 900 });
  });

  test('are lost once they are counted, even as none, or once a podium has counted them so', () => {
    const out = () => played().serve('Ada', 'chips-out', { amount: 900 });
    const counted = out();
    show(counted, 'table');
    counted.serve('Ada', 'final-count', { amount: 0 });
    expect(lines(counted.projectorView.leaders).at(-1)).toBe('3 Ada −700');
    const decided = out().send('open-podium', { of: 'guests' });
    for (const place of [3, 2, 1]) decided.send('reveal-place', { of: 'guests', place });
    expect(board(decided).at(-1)).toBe('3 Ada −700 900 out');
  });

  test('make no dip in the report’s chart', () => {
    const casino = played().serve('Ada', 'chips-out', { amount: 900 });
    const scores = () => {
      const [{ points, away }] = paperOf('report', casino.store.books(casino.stored), 0).chart
        .lines;
      return [[...new Set(points.map(([, score]) => score))], away];
    };
    expect(scores()).toEqual([[0, 200], 900]);
    casino.serve('Ada', 'final-count', { amount: 5 }).serve('Ada', 'final-count', { amount: 1000 });
    expect(scores()).toEqual([[0, 200, 300], 0]);
  });
});

test('guests who never played share one line, and one who has played and is level has their own', () => {
  const casino = played().send('import-guests', { guests: guestList(70) });
  casino.send('check-in', { guests: casino.standings.map(({ id }) => id) });
  playHand(casino, 'Cy', 50, 'win').play('stand');
  playHand(casino, 'Ben', 125, 'lose').play('stand');
  expect(board(casino)).toEqual([
    '1 Ada +200',
    '2 Cy 0',
    '2 70 guests yet to play 0',
    '73 Ben −25',
  ]);
  expect(lines(show(casino, 'table').leaders)).toEqual(['1 Ada +200', '2 Cy 0']);
});

test('staff may play, but are on no board, in no team’s total and in no drum', () => {
  const casino = played()
    .edit('Ada', { team: 'Red', role: 'staff' })
    .edit('Ben', { team: 'Red' })
    .plan({ raffle: {} });
  expect([board(casino.restart()), board(casino, 1)]).toEqual([
    ['1 Ben +100', '2 Cy −50'],
    ['1 Red +100'],
  ]);
  expect(casino.guest('Ada')).toMatchObject({ rank: null, tickets: 0, netGain: 200 });
  expect(casino.ask('prizes').podiums.guests.steps.flatMap(({ names }) => names)).toEqual([
    'Ben',
    'Cy',
  ]);
  expect(casino.ask('final-line-up').finalists.map(({ name }) => name)).toEqual(['Ben', 'Cy']);
});

test('teams whose averages round alike are shown with the decimals that part them', () => {
  const team = (name, size) =>
    Array.from({ length: size }, (_, at) => ({ name: `${name} ${at}`, team: name }));
  const casino = new Casino()
    .open()
    .send('import-guests', { guests: [...team('Red', 7), ...team('Blue', 8)] });
  casino
    .send('check-in', { guests: casino.standings.map(({ id }) => id) })
    .plan({ teamsBy: 'average' });
  for (const name of ['Red 0', 'Blue 0']) casino.serve(name, 'chips-in', { amount: 1 });
  expect(casino.ask('prizes').podiums.teams.steps.map(({ feat }) => featWords(feat))).toEqual([
    '1,000.14 chips a guest',
    '1,000.13 chips a guest',
  ]);
});
