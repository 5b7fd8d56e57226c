import { describe, expect, test } from 'vitest';
import { awardsFrom } from '../../../electron/features/prizes/awards.ts';
import { prizesNotGiven } from '../../../electron/features/prizes/honours.ts';
import { callFor } from '../../../renderer/ui/closing.ts';
import { leaderScore } from '../../../renderer/ui/prize-words.ts';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

/** Each guest as "name team chips". One with no chips given never turns up. */
function room(...guests) {
  const rows = guests.map((guest) => guest.split(' '));
  const casino = new Casino()
    .open()
    .send('import-guests', { guests: rows.map(([name, team]) => ({ name, team })) });
  for (const [name, , chips] of rows.filter((row) => row[2])) {
    casino
      .serve(name, 'chips-out', { amount: 1000 })
      .serve(name, 'final-count', { amount: Number(chips) });
  }
  return casino;
}
const ranks = (casino) => casino.standings.map(({ rank, name }) => `${rank} ${name}`).join(', ');
const open = (casino, of = 'guests') => casino.send('open-podium', { of });
const reveal = (casino, place, of = 'guests') => casino.send('reveal-place', { of, place });
const onTheProjector = (casino) =>
  casino.projectorView.steps.map(({ place, names }) => `${place} ${names}`);

describe('ranking', () => {
  test('by net gain, the biggest donor need not win', () => {
    const casino = room('Ada A 900', 'Ben A 1200', 'Cy A').serve('Ada', 'top-up', { amount: 5000 });
    expect(ranks(casino)).toBe('1 Ada, 2 Ben, null Cy');
    expect(ranks(casino.plan({ rankBy: 'gain' }))).toBe('1 Ben, 2 Ada, null Cy');
    casino.send('change-show', { show: { scene: 'leaderboard' } });
    const [{ leaders }] = casino.projectorView.boards;
    expect(leaders.map(leaderScore)).toEqual(['+200', '−100']);
  });

  test('teams go by total or by average, of those who came', () => {
    const casino = room('Ada Red 700', 'Ben red 801', 'Cy Blue 1000', 'Di Blue');
    expect(casino.ask('teams')).toEqual([
      { rank: 1, name: 'Red', members: 2, total: 1501, average: 750.5 },
      { rank: 2, name: 'Blue', members: 1, total: 1000, average: 1000 },
    ]);
    expect(casino.plan({ teamsBy: 'average' }).ask('teams')[0].name).toBe('Blue');
  });
});

describe('the podium', () => {
  test('is revealed from third to first, outlasts a restart, and sends no place early', () => {
    const casino = open(
      room('Ada A 900', 'Ben A 1200', 'Cy B 1100', 'Di B 5').plan({ guests: ['Cup', null, null] }),
    );
    expect(JSON.stringify(casino.projectorView)).not.toMatch(/Ada|Ben|Cy|200/);
    expectRefusal(casino, 'not the next', 'reveal-place', { of: 'guests', place: 1 });
    expectRefusal(casino, 'give the podium away', 'change-show', {
      show: { scene: 'leaderboard' },
    });
    expect(onTheProjector(reveal(casino, 3).restart())).toEqual(['3 Ada']);
    expect(casino.guest('Ben').prizes).toEqual([]);
    expect(onTheProjector(reveal(reveal(casino, 2), 1))).toEqual(['1 Ben', '2 Cy', '3 Ada']);
    reveal(reveal(open(casino, 'teams'), 2, 'teams'), 1, 'teams');
    expect(casino.standings.map(({ prizes }) => prizes.join())).toEqual([
      'First place: Cup,First team',
      'Second place,Second team',
      'Third place,First team',
      'Second team',
    ]);
  });

  test('of a large tie, the host and the room are told a table’s worth of names', () => {
    const casino = reveal(open(room(...[...'ABCDEFGH'].map((name) => `${name} Team 900`))), 1);
    expect(casino.ask('prizes').podiums.guests.steps).toMatchObject([
      { names: [...'ABCDEFG'], others: 1 },
    ]);
    expect(casino.projectorView.steps).toMatchObject([{ names: [...'ABCDEFG'], others: 1 }]);
  });

  test('a tie shares its place, and uses up the next', () => {
    const casino = open(room('Ada A 900', 'Ben A 900', 'Cy B 50', 'Di B 50', 'Eve B 1'));
    expect(onTheProjector(reveal(reveal(casino, 3), 1))).toEqual(['1 Ada,Ben', '3 Cy,Di']);
  });

  test('stands as opened if a count comes late', () => {
    const casino = room('Ada A 900', 'Ben A 800').serve('Ben', 'chips-out', { amount: 100 });
    casino.send('open-podium', { of: 'guests' }).serve('Ben', 'chips-in', { amount: 900 });
    expect([onTheProjector(reveal(casino, 2)), casino.ask('prizes').podiums.guests.stale]).toEqual([
      ['2 Ben'],
      true,
    ]);
    expect(casino.send('withdraw-podium', { of: 'guests' }).guest('Ben').prizes).toEqual([]);
  });
});

describe('the raffle', () => {
  const RAFFLE = { chipsPerTicket: 100, rounding: 'down', free: 0, cap: null, oneEach: false };
  const raffle = (rules, ...guests) =>
    room(...guests)
      .plan({ raffle: { ...RAFFLE, ...rules } })
      .send('add-prize', { name: 'Cake' })
      .send('add-prize', { name: 'Wine' });
  const prize = (casino, at) => casino.ask('prizes').raffle[at];
  const draw = (casino, at) =>
    prize(casino.send('draw', { prize: prize(casino, at).id }), at).draws.at(-1);

  test.each([
    [{}, [12, 2, 0, 0]],
    [{ rounding: 'nearest' }, [12, 3, 0, 0]],
    [{ rounding: 'up' }, [13, 3, 0, 0]],
    [{ free: 2, cap: 5 }, [5, 4, 2, 0]],
  ])('with %j, chips become tickets %j', (rules, tickets) => {
    const { standings } = raffle(rules, 'Ada A 1249', 'Ben A 250', 'Cy A 0', 'Di A');
    expect(standings.map((guest) => guest.tickets)).toEqual(tickets);
  });

  test('every ticket is one outcome of the dice, and no other outcome is possible', () => {
    const winners = [0, 1, 2, 3, 4, 5].map((ticket) => {
      const casino = raffle({}, 'Ada A 300', 'Ben A 0', 'Cy A 100', 'Di A 200');
      casino.world.randomBelow = (limit) => (expect(limit).toBe(6), ticket);
      return draw(casino, 0).name;
    });
    expect(winners.join()).toBe('Ada,Ada,Ada,Cy,Di,Di');
  });

  test('a draw is kept, an absentee is drawn again without, and both are in the history', () => {
    const casino = raffle({}, 'Ada A 900', 'Ben A 100');
    casino.world.throws = [0, 0];
    const first = draw(casino, 0);
    expectRefusal(casino.restart(), 'Cake has been won', 'draw', { prize: prize(casino, 0).id });
    expect([first.name, draw(casino.send('mark-absent', { draw: first.id }), 0).name]).toEqual([
      'Ada',
      'Ben',
    ]);
    expect(casino.ask('notes', { limit: 3 }).rows.map(({ words }) => words)).toEqual([
      'Ben (guest 2) was drawn for Cake, holding 1 of 1 ticket',
      'Ada was not there to claim Cake',
      'Ada (guest 1) was drawn for Cake, holding 9 of 10 tickets',
    ]);
    // Ben's only ticket has won, and Ada may be back by now.
    expect([draw(casino, 1).name, casino.guest('Ben').prizes]).toEqual(['Ada', ['Raffle: Cake']]);
  });

  test('a winner who walks back in has the prize, unless it has been drawn again', () => {
    const casino = raffle({}, 'Ada A 900', 'Ben A 100');
    casino.world.throws = [0, 0];
    const { id } = draw(casino, 0);
    casino.send('mark-absent', { draw: id }).send('mark-present', { draw: id });
    expect([casino.guest('Ada').prizes, casino.projectorView.draw.winner.name]).toEqual([
      ['Raffle: Cake'],
      'Ada',
    ]);
    const second = draw(casino.send('mark-absent', { draw: id }), 0);
    expectRefusal(casino, 'has been drawn again', 'mark-present', { draw: id });
    casino.send('take-back-draw', { draw: second.id }).send('mark-present', { draw: id });
    expect(casino.standings.map(({ prizes }) => prizes)).toEqual([['Raffle: Cake'], []]);
  });

  test('one who has won another prize meanwhile cannot come back for a second', () => {
    const casino = raffle({ oneEach: true }, 'Ada A 900');
    const { id } = draw(casino, 0);
    draw(casino.send('mark-absent', { draw: id }), 1);
    expectRefusal(casino, 'no ticket left', 'mark-present', { draw: id });
  });

  test('a slip that was entered wrongly is taken back, and its guest can still win that prize', () => {
    const casino = raffle({ oneEach: true }, 'Ada A 900', 'Ben A 100');
    const slip = { prize: prize(casino, 0).id, guest: casino.guest('Ben').id };
    casino.send('draw', slip).send('take-back-draw', { draw: prize(casino, 0).draws[0].id });
    expect([casino.ask('prizes').tickets, casino.guest('Ben').prizes]).toEqual([10, []]);
    expect(casino.send('draw', slip).guest('Ben').prizes).toEqual(['Raffle: Cake']);
  });

  test('a prize is renamed, and one of which there are three is drawn for three times', () => {
    const casino = raffle({ oneEach: true }, 'Ada A 900', 'Ben A 100', 'Cy A 100', 'Di A 100');
    const { id } = prize(casino, 1);
    const edit = (changes) => ['edit-prize', { prize: id, changes }];
    casino.send(...edit({ name: 'Claret', quantity: 3 }));
    draw(casino, 1);
    expect(prizesNotGiven(casino.stored)).toEqual(['Cake (raffle)', '2 × Claret (raffle)']);
    draw(casino, 1);
    expectRefusal(casino, '2 of Claret have been won', ...edit({ quantity: 1 }));
    draw(casino.restart(), 1);
    expectRefusal(casino, 'Claret has been won', 'draw', { prize: id });
    expect(casino.standings.flatMap(({ prizes }) => prizes)).toEqual(
      Array(3).fill('Raffle: Claret'),
    );
  });

  test('with one prize each, a winner cannot win again, even from the paper drum', () => {
    const casino = raffle({ oneEach: true }, 'Ada A 900', 'Ben A 100');
    const [guest, wine] = [casino.guest('Ada').id, prize(casino, 1).id];
    casino.send('draw', { prize: prize(casino, 0).id, guest });
    expectRefusal(casino, 'Ada has no ticket that can win Wine', 'draw', { prize: wine, guest });
    expectRefusal(casino, 'has winners already', 'plan-prizes', { plan: { raffle: null } });
    expect(draw(casino, 1).name).toBe('Ben');
  });
});

test('awards count a blackjack that tied, and leave out void rounds and top-ups', () => {
  const casino = new Casino().open({
    guests: ['Ada', 'Ben'],
    cards: 'AS TS KH KD 8S AH   9S TD 9H 8D 9C TC   TH AD 9D TH KC 9H   7S 7H 6D TS TD KS QS',
  });
  casino.bet(100, 300).play('deal stand');
  casino.bet(50, 200).play('deal stand stand');
  casino.bet(500, 500).play('deal stand void-round');
  casino.serve('Ada', 'top-up', { amount: 9000 }).bet(400, 400).play('deal stand stand');
  const awards = awardsFrom(casino.store.books(casino.stored));
  expect(
    awards.map(({ kind, guests, amount }) => [
      kind,
      guests.map((id) => casino.stored.guests.get(id).name).join(),
      amount,
    ]),
  ).toEqual([
    ['blackjacks', 'Ada', 1],
    ['biggest-win', 'Ada,Ben', 400],
    ['comeback', 'Ada,Ben', 400],
  ]);
});

test('an award stays with whoever was given it, until it is withdrawn', () => {
  const casino = new Casino()
    .open({ guests: ['Ada', 'Ben'], cards: 'AS 9H KD AH 9C KC' })
    .bet(100)
    .play('deal');
  casino.writer.applyOwn({
    type: 'award',
    award: awardsFrom(casino.store.books(casino.stored))[1],
  });
  casino.bet(0, 500).play('deal').send('show-award', { kind: 'biggest-win' });
  expect(casino.projectorView.award).toMatchObject({
    names: ['Ada'],
    feat: { measure: 'biggest-win', amount: 200 },
  });
  expect(casino.send('withdraw-award', { kind: 'biggest-win' }).guest('Ada').prizes).toEqual([]);
});

test('the last three hands count down as they finish, and dealing on calls them off', () => {
  const casino = new Casino()
    .open({ guests: ['Ada'], cards: 'TS 9H TD 9C '.repeat(5) })
    .bet(25)
    .play('deal call-last-hands');
  const called = ['stand', 'deal', 'stand', 'deal stand', 'deal stand', 'undo', 'stand deal'].map(
    (commands) => callFor(casino.play(commands).projectorView.closing, 0)?.words ?? null,
  );
  expect(called).toEqual([
    'Last three hands',
    'Last three hands',
    'Last two hands',
    'Last hand',
    'Table closed',
    'Last hand',
    null,
  ]);
});

test('a countdown runs by the clock, through a restart', () => {
  const casino = new Casino().open().send('start-countdown', { minutes: 5 }).restart();
  const after = (seconds) =>
    callFor(casino.evening.closing, casino.world.clock + seconds * 1000)?.words ?? null;
  expect([after(55), after(400)]).toEqual(['Closing in 4:04', 'Time is up']);
});

test('a new evening can start from a past one’s look and prizes, with none of its guests or winners', () => {
  const casino = open(room('Ada A 900').plan({ rankBy: 'gain' })).send('change-show', {
    show: { felt: 'plum' },
  });
  const [{ id, settings }] = casino.play('close-session').dealerView.lobby.past;
  casino.send('start-session', { settings, like: id }).restart();
  expect(casino.evening).toMatchObject({
    show: { felt: 'plum', scene: 'table' },
    plan: { rankBy: 'gain' },
  });
  expect([casino.standings, casino.ask('prizes').podiums.guests.revealed]).toEqual([[], null]);
});
