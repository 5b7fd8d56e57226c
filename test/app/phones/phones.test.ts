import { describe, expect, test } from 'vitest';
import { awardsFrom } from '../../../electron/features/prizes/awards.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { withoutNames } from '../../../electron/sync/without-names.ts';
import { Casino } from '../../support/casino.ts';
import { phonesAt } from '../../support/phone-room.ts';

/** Ada has 20, Ben a blackjack, Cy 19 and Di 16, against the dealer's 19. A five is next. */
const CARDS = 'TS AS TH TD 9H TC KS 9S 6S QS 5D';
const table = (settings) =>
  new Casino()
    .open({ guests: ['Ada', 'Ben', 'Cy', 'Di'], cards: CARDS, preset: 'classic', ...settings })
    .bet(100, 100, 100, 100);
const ROUND = 'deal stand stand stand';

async function backing(...boxes) {
  const room = await phonesAt(table());
  const names = boxes.map((box) => `Backer ${box}`);
  const secrets = await Promise.all(names.map((name) => room.join(name)));
  boxes.forEach((box, at) => room.back(names[at], box));
  return { room, names, secrets, casino: room.casino };
}

describe('backing a box', () => {
  test('scores its result, and moves no chip', async () => {
    const { room, names, casino } = await backing(1, 2, 3, 4, 7);
    await room.play(ROUND);
    expect(room.points(...names)).toEqual([10, 15, 5, 0, 0]);
    expect(casino.standings).toEqual(table().play(ROUND).standings);
  });

  test.each([
    ['even-money', '7D'],
    ['insure', 'KD'],
  ])('scores a blackjack as one, though it is paid by way of %s', async (answer, holeCard) => {
    const cards = `AS AH KS ${holeCard}`;
    const casino = new Casino().open({ guests: ['Ada'], cards, preset: 'classic' });
    const room = await phonesAt(casino.bet(100));
    await room.join('Backer');
    room.back('Backer', 1);
    await room.play('deal');
    casino.send(answer, { box: 1, ...(answer === 'insure' && { amount: 50 }) });
    await room.pass();
    expect([casino.guest('Ada').finalChips, room.points('Backer')]).toEqual([1100, [15]]);
  });

  test('follows an undo and a void, and counts once', async () => {
    const { room, names } = await backing(1, 4);
    await room.play(`${ROUND} undo`);
    expect(room.points(...names)).toEqual([0, 0]);
    await room.play('hit');
    expect(room.points(...names)).toEqual([10, 10]);
    await room.play('void-round');
    expect(room.points(...names)).toEqual([0, 0]);
  });

  test('waits for the next round if the cards are out, even in the same instant', async () => {
    const { room, casino } = await backing(4);
    casino.send('deal');
    room.back('Backer 4', 2);
    await room.play('stand stand stand');
    expect(room.own.get('Backer 4')).toMatchObject({
      points: 0,
      backingNow: [{ table: 1, box: 4 }],
      backingNext: { table: 1, box: 2 },
    });
  });

  test('cannot be changed by one who has seen a deal that was then undone', async () => {
    const { room } = await backing(3);
    await room.play('deal undo');
    room.back('Backer 3', 2);
    await room.play(ROUND);
    expect(room.points('Backer 3')).toEqual([5]);
  });

  test('outlasts a restart in mid-round', async () => {
    const { room, secrets, casino } = await backing(2);
    await room.play('deal');
    casino.restart();
    await room.pass();
    room.tap('again', 'hello', { secret: secrets[0] });
    await room.play('stand stand stand');
    expect(room.own.get('again')).toMatchObject({ name: 'Backer 2', points: 15, rank: 1 });
  });
});

describe('a vote', () => {
  test('is tallied, and scores if it is the best play, which is told only after the move', async () => {
    const { room, names } = await backing(5, 6, 7);
    await room.play('deal');
    const { key, moves } = room.room.table.vote;
    expect(moves).toEqual(['stand', 'hit', 'double', 'split']);
    ['hit', 'hit', 'stand'].forEach((move, at) => room.vote(names[at], move));
    room.vote(names[2], 'double');
    expect(room.vote(names[0], 'surrender').refusal.code).toBe('against-the-rules');
    await room.pass(1000);
    expect(room.phones.forProjector).toMatchObject({
      tally: { move: 'hit', percent: 67 },
      verdict: null,
    });

    room.casino.send('stand');
    expect(room.vote(names[0], 'double', key).refusal.code).toBe('stale');
    await room.pass(1500);
    expect(room.room.verdict).toEqual({ key, box: 1, best: 'double' });
    await room.play('undo');
    expect(room.vote(names[0], 'double', key).refusal.code).toBe('stale');
    await room.play('stand stand stand');
    expect(room.points(...names)).toEqual([0, 0, 2]);
  });

  test('takes in a move that a top-up has made possible, and keeps the votes so far', async () => {
    const room = await phonesAt(table({ startingChips: 100 }));
    const names = ['Early', 'Late'];
    for (const name of names) await room.join(name);
    await room.play('deal');
    expect(room.room.table.vote.moves).toEqual(['stand', 'hit']);
    room.vote('Early', 'stand');
    room.casino.serve('Ada', 'top-up', { amount: 100 });
    await room.pass();
    expect(room.room.table.vote.moves).toEqual(['stand', 'hit', 'double', 'split']);
    expect(room.vote('Late', 'double').ok).toBe(true);
    await room.pass(1000);
    expect(room.phones.forProjector.tally.percent).toBe(50);
    await room.play('stand stand stand');
    expect(room.points(...names)).toEqual([0, 2]);
  });

  test('needs a name', async () => {
    const room = await phonesAt(table().play('deal'));
    expect(room.vote('nobody', 'hit').refusal.code).toBe('not-allowed');
  });
});

test('no card, result or chip is shown before the projector has shown it', async () => {
  const { room, casino } = await backing(1);
  room.joinAs('Ada');
  casino.send('deal');
  await room.pass(2000);
  expect(room.room.table.phase).toBe('dealing');
  expect(JSON.stringify(room.sent)).not.toMatch(/"[2-9TJQKA][SHDC]"/);
  await room.pass();
  await room.play('stand stand');
  await room.pass(1000 - (room.clock.now % 1000) + 500);
  casino.send('stand');
  await room.pass(900);
  const shown = () => [
    room.room.table.boxes[0].net,
    room.own.get('Ada').guest.chips,
    ...room.points('Backer 1'),
  ];
  expect(shown()).toEqual([null, 1000, 0]);
  await room.pass();
  expect(shown()).toEqual([100, 1100, 10]);
});

test('a typed name reaches the room only when accepted, and leaves it when removed', async () => {
  const { room, casino } = await backing(1);
  await room.play(ROUND);
  const mark = async (mark) => {
    casino.send('mark-players', { players: [room.phones.host.page.players[0].id], mark });
    return (await room.pass()).phones.boards.flatMap(({ leaders }) =>
      leaders.map(({ name }) => name),
    );
  };
  expect(room.room.leaders).toEqual([{ rank: 1, name: 'Player 1', score: '10' }]);
  expect(await mark('accepted')).toEqual(['Backer 1']);
  expect(await mark('removed')).toEqual([]);
  expect(room.back('Backer 1', 1).refusal.code).toBe('not-allowed');
  expect(room.tap('Backer 1', 'name', { name: 'Again' }).ok).toBe(false);
});

test('the crowd has an award and a sheet, where a name stays text', async () => {
  const room = await phonesAt(table());
  await room.join('=1+1');
  room.back('=1+1', 1);
  room.joinAs('Di');
  room.back('Di', 2);
  await room.play(ROUND);
  const books = room.casino.store.books(room.casino.writer.evening);
  expect(awardsFrom(books)).toContainEqual({
    kind: 'crowd',
    guests: [room.casino.guest('Di').id],
    players: [],
    amount: 15,
  });
  const { data } = sheetsOf(books, 0).find(({ sheet }) => sheet === 'Crowd');
  const rows = data.slice(1).map((row) => row.map((cell) => cell?.value ?? cell));
  expect(rows).toEqual([
    expect.arrayContaining([1, 'Di', 15]),
    expect.arrayContaining([2, '=1+1', 10]),
  ]);
});

describe('a guest’s code', () => {
  test('is taken as a person types it, until the host replaces it', async () => {
    const room = await phonesAt(table());
    const code = room.codeOf('Ada');
    expect(code).toMatch(/^[2-9A-Z]{12}$/);
    room.tap('hers', 'hello', { secret: ` ${code.toLowerCase().replace(/..../g, '$&-')}` });
    expect(room.own.get('hers')).toMatchObject({
      name: 'Ada',
      guest: { chips: 1000, seat: { box: 1 } },
    });
    expect(room.codeOf('Ada', true)).not.toBe(code);
    await room.pass();
    expect(room.own.get('hers')).toMatchObject({ name: null, guest: null });
    expect(room.tap('hers', 'hello', { secret: code }).refusal.code).toBe('not-found');
  });

  test('is not her name, her id or her number', async () => {
    const room = await phonesAt(table({ turnHands: 2 }));
    room.codeOf('Ada');
    for (const secret of ['Ada', room.casino.guest('Ada').id, '1', ''])
      expect(room.tap('theirs', 'hello', { secret }).ok).toBe(false);
    await room.join('Ada');
    expect(room.own.get('Ada').guest).toBeNull();
    expect(room.tap('Ada', 'queue', { join: true }).refusal.code).toBe('not-allowed');
  });

  test('lets her join and leave the waiting list', async () => {
    const room = await phonesAt(table({ turnHands: 2 }).send('unseat', { box: 4 }));
    room.joinAs('Di');
    const queue = async (join) => {
      expect((await room.tap('Di', 'queue', { join })).ok).toBe(true);
      expect(room.tap('Di', 'queue', { join: !join }).refusal.code).toBe('over-the-limit');
      return (await room.pass()).own.get('Di').guest.waiting;
    };
    expect([await queue(true), await queue(false), await queue(true)]).toEqual([1, 0, 1]);
    await room.play('change-over');
    expect(room.own.get('Di').guest).toMatchObject({ waiting: 0, seat: { table: 1 } });
  });
});

describe('a guest’s statement', () => {
  async function ada(cards) {
    const room = await phonesAt(new Casino().open({ guests: ['Ada'], cards, preset: 'classic' }));
    room.joinAs('Ada');
    const lines = () => room.own.get('Ada').guest.statement.map(({ change }) => change);
    return { room, casino: room.casino, lines };
  }

  test('has a round that left her level, once the room has seen it', async () => {
    const { room, casino, lines } = await ada('8S 7H 8D TS AS 7C');
    casino.bet(100);
    await room.play('deal split stand');
    await room.pass(1000 - (room.clock.now % 1000) + 500);
    casino.send('stand');
    await room.pass(900);
    expect(lines()).toEqual([1000]);
    await room.pass();
    expect(lines()).toEqual([0, 1000]);
  });

  test('has entries that cancel out within a second, and a count of nothing', async () => {
    const { room, casino, lines } = await ada();
    casino.serve('Ada', 'chips-out', { amount: 200 }).serve('Ada', 'chips-in', { amount: 200 });
    await room.pass();
    expect(lines()).toEqual([200, -200, 1000]);
    casino.serve('Ada', 'final-count', { amount: 0 });
    await room.pass();
    expect(lines()).toEqual([0, 200, -200, 1000]);
  });
});

test('erasing the names takes the typed ones too', async () => {
  const { casino } = await backing(1);
  const file = casino.store.file(casino.evening.id);
  expect(JSON.stringify(file)).toContain('Backer');
  expect(JSON.stringify(withoutNames(file))).not.toContain('Backer');
});
