import { describe, expect, test } from 'vitest';
import { standIn } from '../../../electron/contract/guests/stand-ins.ts';
import { doubtAbout } from '../../../electron/contract/cashier/doubts.ts';
import { nameWords } from '../../../renderer/ui/sentences.ts';
import { Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, playHand, savedBy, twoTables } from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

const stageOf = (casino) => casino.evening.order.stage;
const warned = (casino, about = 'totals') =>
  casino.ask('warnings', { about }).map(({ words }) => words);
const boards = (casino) =>
  Object.fromEntries(
    casino
      .send('change-show', { show: { scene: 'leaderboard' } })
      .projectorView.boards.map(({ of, leaders }) => [
        of,
        leaders.map(({ rank, name }) => `${rank ?? '-'} ${nameWords(name)}`),
      ]),
  );

/** They are all here, with these top-ups. */
function room(topUps, settings = {}) {
  const casino = new Casino().open(settings);
  for (const [name, amount] of Object.entries(topUps))
    casino.send('add-guest', { name }).serve(name, 'top-up', { amount });
  return casino;
}

/** Ben beats Ada, who has more of the evening's chips. */
function finalPlayed() {
  const casino = room({ Ada: 30, Ben: 20, Cy: 10 }, { cards: '7S AS 9H TD KD TC' });
  const guests = ['Ada', 'Ben'].map((name) => casino.guest(name).id);
  return casino
    .send('start-final', { guests, chips: 500, hands: 1 })
    .bet(100, 100)
    .play('deal stand');
}

describe('the stage', () => {
  test('follows what is done, and the extra ones appear as they are used', () => {
    const casino = new Casino().open({ guests: ['Ada'], cards: 'AS 9H KD '.repeat(6) });
    expect(casino.evening.order.stages).toEqual([
      'ready',
      'play',
      'last-hands',
      'prizes',
      'goodnight',
    ]);
    const after = (commands) => stageOf(casino.play(commands).restart());
    casino.bet(25);
    expect(['deal', 'call-last-hands', 'deal deal deal', 'deal'].map(after)).toEqual([
      'play',
      'last-hands',
      'last-hands',
      'play',
    ]);
    casino
      .send('import-guests', { guests: [{ name: 'Ben', team: null }] })
      .serve('Ada', 'chips-out', { amount: 5 });
    expect(casino.evening.order.stages).toEqual([
      'ready',
      'doors',
      'play',
      'last-hands',
      'count',
      'prizes',
      'goodnight',
    ]);
  });

  test('can be gone back to, but not past a round or a final in play', () => {
    const casino = playHand(new Casino().open({ guests: ['Ada'] }), 'Ada', 25, 'win');
    expectRefusal(casino, 'Finish this round', 'go-to-stage', { stage: 'prizes' });
    casino
      .play('stand')
      .send('go-to-stage', { stage: 'goodnight' })
      .send('go-to-stage', { stage: 'play' });
    expect([stageOf(casino), casino.projectorView.scene]).toEqual(['play', 'table']);
    expectRefusal(finalPlayed(), 'until the final table has ended', 'go-to-stage', {
      stage: 'prizes',
    });
  });

  test('goes with the evening’s file to a spare laptop, and a further table has only its own', () => {
    const main = room({ Ada: 1 }).send('go-to-stage', { stage: 'doors' });
    expect(stageOf(laptopWith(savedBy(main), { seed: 2 }))).toBe('doors');
    const second = laptopWith(savedBy(main), { seed: 3, table: 2 });
    expect(second.evening.order).toMatchObject({
      stage: 'play',
      stages: ['play', 'last-hands', 'goodnight'],
    });
    expectRefusal(second, 'on the main laptop', 'go-to-stage', { stage: 'prizes' });
  });
});

describe('a warning', () => {
  test('names chips that are out, a round in play, and prizes not given', () => {
    const casino = playHand(room({ Ada: 1, Ben: 1 }), 'Ada', 25, 'win').plan({ guests: ['Cup'] });
    expect(warned(casino.serve('Ben', 'chips-out', { amount: 300 }), 'everything')).toEqual([
      'Ben still has 300 chips out, which would count as lost',
      'A round is still in play',
      'Not given: Cup (first place)',
    ]);
    expect(warned(casino.play('stand').serve('Ben', 'final-count', { amount: 0 }))).toEqual([]);
  });

  test('stands for a table until it is merged after the last hand, and for an overdraft', () => {
    const [main, second] = twoTables();
    main.writer.applyOwn({ type: 'save-file' });
    expect(warned(main)).toEqual([expect.stringContaining('no table has been merged')]);
    mergeInto(main, savedBy(playHand(second, 'Ben', 1000, 'lose').play('stand')));
    expect(warned(main)).toEqual([]);
    playHand(main, 'Ada', 1000, 'lose').play('stand');
    expect(warned(main)).toEqual(['Blackjack 2 has not been merged since the last hand']);
    mergeInto(main, savedBy(playHand(second, 'Ada', 1000, 'lose').play('stand')));
    expect(warned(main)).toEqual(['1 guest spent the same chips twice, and cannot win']);
  });
});

describe('a tie for the last boxes of the final', () => {
  const tied = (seed) => {
    const casino = room({ A: 9, B: 8, C: 7, D: 6, E: 5, V: 1, W: 1, X: 1, Y: 1, Z: 1 });
    for (let turn = 0; turn < seed; turn++) casino.world.randomBelow(9);
    return casino;
  };

  test('names them all, and gives none a box', () => {
    const { finalists, tied: level } = tied(0).ask('final-line-up');
    expect([finalists, level].map((all) => all.map(({ name }) => name).join(''))).toEqual([
      'ABCDE',
      'VWXYZ',
    ]);
  });

  test('is drawn by lot, in which each has a chance', () => {
    const drawn = Array.from({ length: 15 }, (_, seed) => {
      const casino = tied(seed);
      const [guests, lots] = ['finalists', 'tied'].map((it) =>
        casino.ask('final-line-up')[it].map(({ id }) => id),
      );
      casino.send('start-final', { guests, lots, chips: 100, hands: 1 });
      return casino.felt.boxes.slice(5).map(({ guest }) => guest.name);
    });
    expect([...new Set(drawn.flat())].sort().join('')).toBe('VWXYZ');
  });
});

describe('the projector', () => {
  test('is sent no finalist before they are introduced, and nobody twice for a double tap', () => {
    const casino = room({ Ada: 2, Ben: 1 });
    casino.send('start-final', {
      guests: casino.standings.map(({ id }) => id),
      chips: 100,
      hands: 1,
    });
    casino.send('introduce', { count: 1 });
    expectRefusal(casino, 'not the next', 'introduce', { count: 1 });
    expect(casino.restart().projectorView.finalists.map(({ name }) => name)).toEqual([null, 'Ben']);
  });

  test('crowns the champion only once the final is won, and does not then say thank you', () => {
    const casino = finalPlayed();
    expect(casino.projectorView.champion).toMatchObject({ names: ['Ben'], chips: 700 });
    expect(casino.play('undo').projectorView.champion).toBeNull();
    expect(casino.play('stand end-final').projectorView.scene).toBe('champion');
  });

  test('ranks nobody above a final’s winner', () => {
    const casino = finalPlayed();
    const expected = { final: ['1 Ben', '2 Ada'], rest: ['3 Cy'] };
    expect([boards(casino), boards(casino.play('end-final'))]).toEqual([expected, expected]);
  });

  test('calls a numbered team a table, tells namesakes apart, and puts nobody last for being at roulette', () => {
    const casino = room({ Ada: 4, Sam: 3, 'Sam 2': 2, 'Sam 3': 1, Di: 9 });
    casino.edit('Sam', { team: '6' }).edit('Sam 2', { name: 'Sam' }).edit('Sam 3', { name: 'Sam' });
    expect(boards(casino.serve('Di', 'chips-out', { amount: 1009 }))).toEqual({
      guests: ['1 Di', '2 Ada', '3 Sam (Table 6)', '4 Sam (3)', '5 Sam (4)'],
      teams: ['1 Table 6'],
    });
  });

  test('shows a past round under the names that it may show, until the table moves', () => {
    const casino = playHand(room({ Ada: 1 }), 'Ada', 25, 'win')
      .play('stand')
      .edit('Ada', { projectorName: '' });
    const [{ id: round }] = casino.ask('rounds', { limit: 1 }).rows;
    expect(
      casino.send('show-round', { shown: { round, step: 0 } }).projectorView.step.facts,
    ).toEqual([{ kind: 'bets', name: standIn('Guest', 1), amount: 25, box: 1, isBehind: false }]);
    expect(casino.bet(50).projectorView.scene).toBe('table');
  });
});

test.each([
  ['chips-in', 90_000, 'only 600 out'],
  ['chips-in', 4000, null],
  ['final-count', 400, 'real chips in their hand'],
  ['final-count', 0, null],
  ['top-up', 50_000, 'start with only 1,000'],
  ['chips-out', 400, null],
])('%s of %i, by a guest with 400 here and 600 out, is doubted: %s', (entry, amount, words) => {
  expect(doubtAbout(entry, amount, { balance: 400, away: 600, startingChips: 1000 })).toEqual(
    words && expect.stringContaining(words),
  );
});

test('with a final, the raffle is a stage before it, and starting the final without it is warned of', () => {
  const casino = room({ Ada: 30, Ben: 20 })
    .plan({ raffle: {} })
    .send('add-prize', { name: 'Wine', quantity: 2 });
  expect(casino.evening.order.stages).not.toContain('raffle');
  casino
    .send('use-stage', { stage: 'final', used: true })
    .send('go-to-stage', { stage: 'last-hands' });
  expect(warned(casino, 'final')).toEqual([
    expect.stringContaining('The raffle is still to be drawn'),
  ]);
  const said = [];
  for (let step; (step = casino.evening.order.next).kind !== 'start-final'; said.push(step.words))
    if (step.kind === 'draw') casino.send('draw', { prize: step.prize });
    else casino.send('go-to-stage', { stage: step.stage });
  expect(said).toEqual([
    'On to the raffle',
    'Draw for Wine, 1 of 2',
    'Draw for Wine, 2 of 2',
    'On to the final',
  ]);
  expect(warned(casino, 'final')).toEqual([]);
});
