// The evening and the table are apart: work at the door or the cashier leaves the dealer's be.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { auditOf, Casino } from '../support/casino.ts';
import { scratchFolder } from '../support/folder.ts';
import { tamper } from '../support/mishaps.ts';
import { expectRefusal } from '../support/refusal.ts';

/** Ada is to win, and Ben to lose. Cy has no box. */
const seated = () =>
  new Casino()
    .open({ guests: ['Ada', 'Ben'], turnHands: 2, behind: true, cards: 'TS TH 9C TD 7H 9D' })
    .send('add-guest', { name: 'Cy' })
    .bet(100, 200);
const chips = ({ standings }) =>
  Object.fromEntries(standings.map(({ name, finalChips }) => [name, finalChips]));
const names = ({ felt }) => felt.boxes.flatMap(({ guest }) => guest?.name ?? []);

const AT_THE_DESK = [
  ['a check-in', (it) => it.serve('Cy', 'mark-guest', { presence: 'expected' })],
  ['a walk-in', (it) => it.send('add-guest', { name: 'Di' })],
  ['an import', (it) => it.send('import-guests', { guests: [{ name: 'Di', team: null }] })],
  ['an edit', (it) => it.edit('Cy', { team: 'Red' })],
  ['a top-up', (it) => it.serve('Cy', 'top-up', { amount: 5 })],
  ['chips going out', (it) => it.serve('Cy', 'chips-out', { amount: 5 })],
  ['a cash-out', (it) => it.serve('Cy', 'cash-out', { amount: 0 })],
  ['joining the waiting list', (it) => it.serve('Cy', 'join-queue')],
  ['a new prize', (it) => it.send('add-prize', { name: 'Cake' })],
  ['a countdown', (it) => it.send('start-countdown', { minutes: 5 })],
];

describe.each(AT_THE_DESK)('%s', (_, work) => {
  test('does not cut short the cards being dealt', () => {
    const casino = seated().play('deal');
    const { beats } = casino.projectorView.felt;
    expect(beats).toHaveLength(5);
    expect([work(casino).projectorView.felt.beats, casino.felt.beats]).toEqual([beats, beats]);
  });

  test('writes nothing of the table, its shoe or its undo', () => {
    const casino = seated().play('deal stand');
    for (const table of ['tables', 'undo_steps'])
      for (const write of ['INSERT', 'UPDATE', 'DELETE'])
        casino.database.exec(`CREATE TEMP TRIGGER "${write} ${table}" BEFORE ${write} ON ${table}
          BEGIN SELECT RAISE(ABORT, 'written'); END`);
    expect(() => work(casino)).not.toThrow();
    expectRefusal(casino, 'not saved', 'stand');
  });
});

test('a bet writes neither the shoe nor the evening', () => {
  const casino = seated();
  for (const [at, written] of ['OF shoe ON tables', 'ON sessions'].entries())
    casino.database.exec(
      `CREATE TEMP TRIGGER t${at} BEFORE UPDATE ${written} BEGIN SELECT RAISE(ABORT, 'written'); END`,
    );
  expect(casino.bet(50).box(1).bet).toBe(50);
  expectRefusal(casino, 'not saved', 'deal');
});

test('a draw goes on through work at the desk, but is not shown again on coming back to it', () => {
  const casino = seated().plan({ raffle: {} }).send('add-prize', { name: 'Cake' });
  casino.send('draw', { prize: casino.ask('prizes').raffle[0].id });
  expect(casino.send('add-guest', { name: 'Di' }).projectorView.fresh).toBe(true);
  for (const scene of ['break', 'raffle']) casino.send('change-show', { show: { scene } });
  expect(casino.projectorView.fresh).toBe(false);
});

describe('a seated guest who cashes out', () => {
  test('is not seated again by Undo, which takes back the dealer’s own last command', () => {
    const casino = seated().serve('Ben', 'cash-out', { amount: 0 }).restart();
    expect(casino.play('undo').felt.boxes.slice(0, 2)).toMatchObject([{ bet: 0 }, { guest: null }]);
    expect(casino.bet(50).play('deal').hands(1)).toEqual(['TS 9C']);
    expect([chips(casino).Ben, auditOf(casino).differences]).toEqual([1000, []]);
  });

  test('leaves the finished round to be voided, and gets her stake back if it is', () => {
    const casino = seated().play('deal stand stand').serve('Ben', 'cash-out', { amount: 0 });
    expect([names(casino), chips(casino)]).toEqual([['Ada'], { Ada: 1100, Ben: 800, Cy: 1000 }]);
    expect(chips(casino.play('void-round'))).toEqual({ Ada: 1000, Ben: 1000, Cy: 1000 });
    expect([names(casino.play('undo')), chips(casino).Ben]).toEqual([['Ada'], 800]);
    expect(auditOf(casino).differences).toEqual([]);
  });

  test('has no bet left down when the deal itself is undone', () => {
    const casino = seated().play('deal').serve('Ben', 'cash-out', { amount: 0 }).play('undo');
    expect([names(casino), casino.box(1).bet, chips(casino).Ben]).toEqual([['Ada'], 100, 1000]);
    expect([casino.attempt('deal').ok, auditOf(casino).differences]).toEqual([true, []]);
  });

  test('takes her bet behind with her, for good', () => {
    const casino = seated().serve('Cy', 'back', { box: 1, amount: 50 }).bet(125);
    casino.serve('Cy', 'cash-out', { amount: 0 }).play('undo');
    expect(casino.box(1)).toMatchObject({ bet: 100, backers: [] });
    expect([chips(casino).Cy, auditOf(casino).differences]).toEqual([1000, []]);
  });

  test('is still shown her cards as they come', () => {
    const casino = seated().play('deal stand stand');
    const hands = () => casino.felt.beats.map(({ boxes }) => boxes[1].hands[0].cards.join());
    casino.serve('Ben', 'cash-out', { amount: 0 });
    expect(hands()).toEqual(['TH,7H']);
  });
});

test('an undo step of the last release, which held the waiting list, gives back whom it seated', () => {
  const file = join(scratchFolder(), 'released.sqlite');
  cpSync('test/fixtures/releases/database-6/mid-round/seven-boxes.sqlite', file);
  // As if the step had also seated the first who was waiting.
  tamper(
    file,
    `UPDATE tables SET state = json_remove(json_insert(state, '$.seats[#]',
       json_object('box', 7, 'guest', state ->> '$.queue[0].guest', 'bet', 0)), '$.queue[0]')
     WHERE id IN (SELECT table_id FROM undo_steps)`,
  );
  const casino = new Casino({ file, seed: 2 }).send('queue-walk-in', { name: 'Zed' });
  const waiting = () => casino.writer.evening.queue.length;
  expect([waiting(), casino.evening.controls.undo]).toEqual([2, 'Round 4 dealt']);
  expect([casino.play('undo').box(7).guest, waiting()]).toEqual([null, 3]);
  casino.store.close();
});
