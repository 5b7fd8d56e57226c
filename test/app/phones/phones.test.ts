import { describe, expect, test } from 'vitest';
import { DRAW_MS } from '../../../electron/contract/prizes/views.ts';
import { awardsFrom } from '../../../electron/features/prizes/awards.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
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
  for (const name of names) await room.join(name);
  boxes.forEach((box, at) => room.back(names[at], box));
  return { room, names, casino: room.casino };
}

describe('backing a box', () => {
  test('scores its result, and moves no chip', async () => {
    const { room, names, casino } = await backing(1, 2, 3, 4);
    expect(await room.back('Backer 4', 7)).toEqual({ ok: false, why: 'box-not-playing' });
    await room.play(ROUND);
    expect(room.points(...names)).toEqual([10, 15, 5, 0]);
    expect(names.map((name) => casino.guest(name).finalChips)).toEqual([1000, 1000, 1000, 1000]);
    expect(room.own.get('Backer 2').latestPoints).toEqual([
      { table: 1, round: 1, reason: 'blackjack', points: 15 },
    ]);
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

  test('stays as it was through a void, since real cards may be keyed in again', async () => {
    const room = await phonesAt(new Casino().open({ guests: ['Ada'], realCards: true }).bet(100));
    for (const name of ['Honest', 'Cheat']) await room.join(name);
    await room.back('Honest', 1);
    room.casino.send('deal').key('T 9 T');
    await (await room.pass(1000)).play('void-round');
    expect((await room.back('Cheat', 1)).why).toBe('locked');
    room.casino.send('deal');
    await room.pass(1000);
    room.casino.key('T 9 T').send('stand').key('T');
    expect((await room.pass()).points('Honest', 'Cheat')).toEqual([10, 0]);
  });

  test('counts once for a guest who proves to have been listed twice', async () => {
    const room = await phonesAt(
      table().send('add-guest', { name: 'Eve' }).send('add-guest', { name: 'Evelyn' }),
    );
    for (const name of ['Eve', 'Evelyn']) await room.joinAs(name).then(() => room.back(name, 1));
    await room.play(ROUND);
    const { casino } = room;
    casino.serve('Eve', 'merge-guests', { duplicate: casino.guest('Evelyn').id });
    expect((await room.pass()).points('Eve', 'Evelyn')).toEqual([10, 10]);
    expect(awardsFrom(casino.store.books(casino.writer.evening))).toContainEqual(
      expect.objectContaining({ kind: 'crowd', amount: 10 }),
    );
  });

  test('outlasts a restart in mid-round', async () => {
    const { room, casino } = await backing(2);
    await room.play('deal');
    casino.restart();
    await room.pass();
    await room.arrive('again', room.codes.get('Backer 2'));
    await room.play('stand stand stand');
    expect(room.own.get('again')).toMatchObject({ name: 'Backer 2', points: 15, pointsRank: 1 });
  });
});

describe('a vote', () => {
  test('is tallied, and scores if it is the best play, which is told only after the move', async () => {
    const { room, names } = await backing(4, 3, 1);
    await room.play('deal');
    const { key, moves } = room.room.table.vote;
    expect(moves).toEqual(['stand', 'hit', 'double', 'split']);
    ['hit', 'hit', 'stand'].forEach((move, at) => room.vote(names[at], move));
    room.vote(names[2], 'double');
    expect((await room.vote(names[0], 'surrender')).why).toBe('not-allowed');
    await room.pass(1000);
    expect(room.phones.forProjector).toMatchObject({
      tally: { move: 'hit', percent: 67 },
      verdict: null,
    });

    room.casino.send('stand');
    expect((await room.vote(names[0], 'double', key)).why).toBe('too-late');
    await room.pass(1500);
    expect(room.room.verdict).toEqual({ key, box: 1, best: 'double' });
    await room.play('undo');
    expect((await room.vote(names[0], 'double', key)).why).toBe('too-late');
    await room.play('stand stand stand');
    expect(room.points(...names)).toEqual([0, 5, 10 + 2]);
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
    expect((await room.vote('Late', 'double')).ok).toBe(true);
    await room.pass(1000);
    expect(room.phones.forProjector.tally.percent).toBe(50);
    await room.play('stand stand stand');
    expect(room.points(...names)).toEqual([0, 2]);
  });

  test('needs a name', async () => {
    const room = await phonesAt(table().play('deal'));
    expect((await room.vote('nobody', 'hit')).why).toBe('unknown-code');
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
    room.own.get('Ada').chips,
    room.own.get('Ada').play.net,
    ...room.points('Backer 1'),
  ];
  expect(shown()).toEqual([null, 900, null, 0]);
  await room.pass();
  expect(shown()).toEqual([100, 1100, 100, 10]);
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

describe('a guest’s statement', () => {
  async function ada(cards) {
    const room = await phonesAt(new Casino().open({ guests: ['Ada'], cards, preset: 'classic' }));
    await room.joinAs('Ada');
    const lines = async () => (await room.statement('Ada')).lines.map(({ change }) => change);
    return { room, casino: room.casino, lines };
  }

  test('has a round that left her level, once the room has seen it', async () => {
    const { room, casino, lines } = await ada('8S 7H 8D TS AS 7C');
    casino.bet(100);
    await room.play('deal split stand');
    casino.send('stand');
    expect(await lines()).toEqual([1000]);
    await room.pass();
    expect(await lines()).toEqual([0, 1000]);
  });

  test('has entries that cancel out, and a count of nothing, and adds up however few lines are asked for', async () => {
    const { room, casino, lines } = await ada();
    casino
      .serve('Ada', 'chips-out', { amount: 200 })
      .serve('Ada', 'chips-in', { amount: 150 })
      .serve('Ada', 'final-count', { amount: 0 });
    expect(await lines()).toEqual([0, 150, -200, 1000]);
    expect(await room.statement('Ada', 2)).toMatchObject({
      total: 950,
      broughtForward: 800,
      hasEarlier: true,
      lines: [{ kind: 'chips-in' }, { kind: 'chips-in' }],
    });
  });
});

describe('the end of the evening', () => {
  test('a raffle’s winner is told when the projector has named them, and not before', async () => {
    const room = await phonesAt(
      new Casino()
        .open({ guests: ['Ada'] })
        .plan({ raffle: { free: 1 } })
        .send('add-prize', { name: 'A hamper' }),
    );
    await room.joinAs('Ada');
    room.casino.send('draw', { prize: room.casino.ask('prizes').raffle[0].id });
    await room.pass(DRAW_MS);
    expect([room.room.moment, room.own.get('Ada').prizes]).toEqual([
      { kind: 'raffle', latest: null },
      [],
    ]);
    await room.pass(1000);
    const won = { for: { kind: 'raffle' }, prize: 'A hamper' };
    expect([room.room.moment.latest, room.own.get('Ada').prizes]).toEqual([
      { ...won, names: ['Ada'] },
      [won],
    ]);
  });

  test('nobody has a place while the podium is a secret', async () => {
    const room = await phonesAt(table().play(ROUND));
    await room.joinAs('Ben');
    expect(room.own.get('Ben').place).toMatchObject({ rank: 1, of: 4 });
    room.casino.send('open-podium', { of: 'guests' });
    await room.pass();
    expect([room.own.get('Ben').place, room.room.chipLeaders]).toEqual([null, []]);
  });

  test('phones are told goodnight after the close, and then nothing listens', async () => {
    const room = await phonesAt(table().play(ROUND));
    await room.joinAs('Ada');
    await room.play('close-session');
    expect([room.room.moment, room.own.get('Ada').chips]).toEqual([
      { kind: 'goodnight', isClosed: true },
      1100,
    ]);
    expect((await room.tap('Ada', 'queue', { join: true })).why).toBe('too-late');
    await (await room.pass(5 * 60_000)).pass(0);
    expect([room.phones, room.faults]).toEqual([null, []]);
  });
});
