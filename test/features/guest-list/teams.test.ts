import { expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

function room(...teams) {
  const guests = teams.map((team, at) => ({
    name: ['John Smith', 'John Smith', 'Cy', 'Di'][at],
    team,
  }));
  const casino = new Casino().open({ turnHands: 2 }).send('import-guests', { guests });
  return casino.send('check-in', { guests: casino.standings.map(({ id }) => id) });
}
const teams = (casino) => casino.ask('teams').map(({ name, members }) => `${name}: ${members}`);

test.each(['Table 4', 'table 04', 'TABLE4', 'Tisch 4', 'Table no. 4'])(
  '“%s” under Edit joins team 4',
  (team) => {
    const casino = room('4', '5', null).edit('Cy', { team });
    expect([teams(casino), casino.guest('Cy').team]).toEqual([['4: 2', '5: 1'], '4']);
  },
);

test('a team is renamed, keeps its place on the podium, and can join another', () => {
  const casino = room('4', '4', 'Sales').send('open-podium', { of: 'teams' });
  casino.send('rename-team', { team: 'Table 4', name: 'High Rollers' });
  expect(casino.ask('prizes').podiums.teams).toMatchObject({
    stale: false,
    steps: [{ names: ['High Rollers'] }, {}],
  });
  const joining = { team: 'Sales', name: 'high rollers' };
  expectRefusal(casino, 'Withdraw the team podium first', 'rename-team', joining);
  expect(
    teams(casino.send('withdraw-podium', { of: 'teams' }).send('rename-team', joining)),
  ).toEqual(['High Rollers: 3']);
});

test.each([
  [
    ['4', '5'],
    ['John Smith (Table 4)', 'John Smith (Table 5)'],
  ],
  [
    ['4', 'Table 4'],
    ['John Smith (1)', 'John Smith (2)'],
  ],
])(
  'the dealer can tell namesakes of teams %j apart, at a box, in the queue and in the history',
  (theirs, names) => {
    const casino = room(...theirs);
    const [first, second] = casino.standings.map(({ id }) => id);
    casino
      .send('seat', { box: 1, guest: first })
      .send('join-queue', { guest: second })
      .bet(25)
      .play('deal');
    expect([casino.box(1).guest.name, casino.evening.controls.queue.waiting[0].name]).toEqual(
      names,
    );
    expect(casino.ask('rounds', { limit: 1 }).rows[0].guests).toEqual([names[0]]);
    expect(casino.standings.map(({ name }) => name)).toEqual(['John Smith', 'John Smith']);
  },
);
