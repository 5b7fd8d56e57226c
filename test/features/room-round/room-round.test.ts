import { afterEach, describe, expect, test } from 'vitest';
import { awardsFrom } from '../../../electron/features/prizes/awards.ts';
import { timedStep } from '../../../electron/features/table-games/timetable.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, savedBy } from '../../support/laptops.ts';
import { chipsOf, phonesForChips } from '../../support/phone-room.ts';
import { FEATURES } from '../../../electron/evening/features.ts';

let casino;
afterEach(() => expect(auditOf(casino).differences).toEqual([]));

/** Ada is at box 1. Wen and Xia have phones. Each has bet 100, unless `bets` is off. */
async function roomRound(cards, { bets = true, ...settings } = {}) {
  casino = new Casino().open({ guests: ['Ada'], cards, ...settings });
  const room = await phonesForChips(casino, 'Wen', 'Xia');
  casino.send('change-game', { game: 'room-round' });
  await room.pass(100);
  if (!bets) return room;
  casino.bet(100);
  for (const name of ['Wen', 'Xia']) await room.bet(name, null, 100);
  return room;
}
const view = () => casino.projectorView.round;
const finalChips = () => ['Ada', 'Wen', 'Xia'].map((name) => casino.guest(name).finalChips);

async function until(room, isThere) {
  const started = room.clock.now;
  while (!isThere() && room.clock.now - started < 120_000) await room.pass(50);
  expect(isThere()).toBe(true);
  const took = room.clock.now - started;
  await room.pass(200);
  return took;
}
const reach = (room, phase) => until(room, () => view().phase === phase);

/** 13 against a 9, then a 5 and a 2, and the dealer makes 18. */
const RUN = 'TS 9H 3D 5C 2S 9D';

test('one run of cards serves the phones and the boxes, each deciding unseen', async () => {
  const room = await roomRound(RUN);
  casino.send('deal');
  await reach(room, 'deciding');
  expect(view()).toMatchObject({
    players: 3,
    staked: 300,
    cards: ['TS', '3D'],
    asked: 3,
    answered: 0,
  });
  expect(room.own.get('Wen').play.question).toMatchObject({
    kind: 'move',
    onSilence: 'stand',
    given: null,
  });

  const { turn } = casino.evening;
  await room.answer('Wen', 'hit');
  expect([casino.evening.turn, view().groups]).toEqual([
    turn,
    [{ position: 'deciding', totals: [13], guests: 3, verdict: null }],
  ]);
  expect([
    await room.answer('Wen', 'hit'),
    await room.answer('Wen', 'stand'),
    await room.answer('Xia', 'split'),
  ]).toMatchObject([{ ok: true }, { why: 'answered-already' }, { why: 'not-allowed' }]);
  const late = room.own.get('Xia').play.question.step;
  await room.answer('Xia', 'hit');
  casino.send('stand', { box: 1 });
  expect(await until(room, () => view().cards.length === 3)).toBeLessThan(2000);

  expect((await room.answer('Xia', 'stand', late)).why).toBe('too-late');
  expect(view().groups).toMatchObject([
    { position: 'stood', totals: [13], guests: 1 },
    { position: 'deciding', totals: [18], guests: 2 },
  ]);
  await room.answer('Wen', 'hit');
  await reach(room, 'results');
  expect(finalChips()).toEqual([900, 1100, 1000]);
  expect(view().results).toEqual({
    won: 1,
    level: 1,
    lost: 1,
    net: 0,
    winners: [{ name: 'Wen', net: 100 }],
  });
  expect(room.own.get('Xia').play.moves).toMatchObject([
    { move: 'hit', total: 13, wasSilent: false, best: expect.any(String) },
    { move: 'stand', total: 18, wasSilent: true },
  ]);
  expect(room.faults).toEqual([]);
});

test('it has its history, its replay, its sheet, its awards and Put it right', async () => {
  const room = await roomRound(RUN);
  casino.send('deal');
  await reach(room, 'deciding');
  await room.answer('Wen', 'hit');
  await reach(room, 'results');
  const [line] = casino.ask('rounds', { limit: 1 }).rows;
  expect(line).toMatchObject({ isRoomRound: true, crowd: 3, guests: [], status: 'settled' });
  const { boxes, steps, stakes } = casino.ask('round', { round: line.id });
  expect(boxes.map(({ name }) => name)).toEqual(['2 guests', '1 guest']);
  expect(steps.map(({ words }) => words)).toEqual([
    '3 guests bet 300 in all.',
    'Everybody is dealt the 10 of spades.',
    'The dealer shows the 9 of hearts.',
    'Everybody is dealt the 3 of diamonds.',
    '2 guests stood on 13 when time ran out.',
    '1 guest hit on 13.',
    'The next card is the 5 of clubs, for 1 guest.',
    '1 guest stood on 18 when time ran out.',
    'The dealer draws the 2 of spades, making 11.',
    'The dealer draws the 9 of diamonds, making 20.',
    '3 guests lost.',
  ]);
  expect(stakes[1]).toMatchObject({
    guest: { name: 'Wen' },
    net: -100,
    how: 'Hit on 13, stood on 18 when time ran out',
  });
  expect(casino.guest('Wen')).toMatchObject({ blackjackNet: -100, handsPlayed: 1 });
  const { data } = sheetsOf(casino.store.books(casino.stored), 0).find(
    ({ sheet }) => sheet === 'Hands',
  );
  expect(JSON.stringify(data[2])).toMatch(/Wen.*10S 3D 5C.*9H 2S 9D.*Lose.*-100.*Yes/);

  casino.serve('Wen', 'put-right', {
    round: line.id,
    way: 'give',
    amount: 300,
    reason: 'Her tap was lost',
  });
  expect(casino.attempt('void-round').refusal.message).toMatch('put right for Wen');
  expect(awardsFrom(casino.store.books(casino.stored))).toContainEqual({
    kind: 'biggest-win',
    guests: [casino.guest('Wen').id],
    amount: 200,
  });
});

test('a guest whom a merge has overdrawn may still hit or stand', async () => {
  const room = await roomRound(RUN, { bets: false });
  const other = laptopWith(savedBy(casino), { seed: 2, table: 2 });
  await room.bet('Xia', null, 100);
  casino.send('deal');
  mergeInto(casino, savedBy(other.serve('Xia', 'chips-out', { amount: 1000 })));
  await reach(room, 'deciding');
  expect(chipsOf(casino, 'Xia')).toEqual([-100, 100]);
  const open = room.own.get('Xia').play.question.options.filter(({ bar }) => !bar);
  expect(open.map(({ answer }) => answer).sort()).toEqual(['hit', 'stand']);
  expect(await room.answer('Xia', 'hit')).toEqual({ ok: true });
});

test('a double, a split and insurance are staked at once, as far as the guest can afford', async () => {
  const room = await roomRound('8S AH 8D 6C 3S TD TH', { preset: 'classic' });
  casino.serve('Xia', 'chips-out', { amount: 860 }).send('deal');
  await reach(room, 'insurance');
  await room.answer('Wen', 'insure');
  expect(chipsOf(casino, 'Wen')).toEqual([850, 150]);
  await reach(room, 'deciding');
  expect(room.own.get('Xia').play.question.options).toEqual(
    expect.arrayContaining([
      { answer: 'split', cost: 100, bar: 'too-few-chips' },
      { answer: 'double', cost: 40, bar: null },
    ]),
  );
  expect((await room.answer('Xia', 'split')).why).toBe('too-few-chips');
  await room.answer('Xia', 'double');
  await room.answer('Wen', 'split');
  expect([chipsOf(casino, 'Wen'), chipsOf(casino, 'Xia'), view().staked]).toEqual([
    [750, 250],
    [0, 140],
    350,
  ]);
  await reach(room, 'results');
  // Against soft 17: Ada stays on 16, Wen makes 21 and 18 and loses her insurance, and Xia has 19.
  expect(finalChips()).toEqual([900, 1150, 280]);
});

describe('the clock', () => {
  test('gives the host’s time, stops while it is held, and starts afresh after a restart', async () => {
    const room = await roomRound(RUN, { decideSeconds: 20 });
    casino.send('deal');
    await reach(room, 'deciding');
    await room.answer('Wen', 'hit');
    await room.pass(5000);
    casino.send('hold', { on: true });
    await room.pass(60_000);
    expect([
      view().phase,
      room.phones.clock.endsAt,
      Math.round(room.phones.clock.msLeft / 1000),
    ]).toEqual(['deciding', null, 15]);
    casino.send('hold', { on: false }).restart();
    expect(await reach(room, 'drawing')).toBe(20_000);
    expect(view().groups).toMatchObject([
      { position: 'stood', guests: 2 },
      { position: 'drawing', guests: 1 },
    ]);
  });

  test('deals round after round, repeats nobody’s bet, and stops when nobody bets', async () => {
    const room = await roomRound(`${RUN} ${RUN}`, { bets: false });
    casino.bet(100).send('deal-itself', { on: true });
    expect(await reach(room, 'dealing')).toBe(15_000);
    await reach(room, 'betting');
    await room.bet('Wen', null, 50);
    await reach(room, 'results');
    expect(view()).toMatchObject({ number: 2, players: 1 });
    await until(room, () => !casino.evening.roomRound.dealsItself);
    expect(casino.felt.round).toBe(3);
  });

  test('stops when the host’s countdown has run out', async () => {
    await roomRound(RUN);
    const { evening } = casino
      .send('start-countdown', { minutes: 1 })
      .send('deal-itself', { on: true }).writer;
    const pressAt = (now) => timedStep(evening, FEATURES, now, () => []).press;
    const { endsAt } = evening.prizes;
    expect([pressAt(endsAt - 1), pressAt(endsAt)]).toEqual([
      { type: 'deal' },
      { type: 'deal-itself', on: false },
    ]);
  });

  test('ends the betting early once everybody has bet', async () => {
    const room = await roomRound(RUN);
    casino.send('deal-itself', { on: true });
    expect(await reach(room, 'dealing')).toBe(3000);
  });

  test('deals nothing while the host has another scene up, or after the last hands', async () => {
    const room = await roomRound(RUN);
    casino.send('deal-itself', { on: true }).send('change-show', { show: { scene: 'break' } });
    await room.pass(60_000);
    expect([casino.projectorView.scene, casino.felt.round]).toEqual(['break', 1]);
    casino.send('call-last-hands').send('change-show', { show: { scene: 'table' } });
    for (let round = 1; round <= 3; round++) {
      await reach(room, 'dealing');
      await reach(room, 'results');
      // After the last hand the page offers no bet, but one may be on its way.
      await room.tap('Wen', 'bet', {
        betting: casino.writer.evening.table.crowd.betting,
        box: null,
        amount: 25,
      });
    }
    await room.pass(60_000);
    expect([casino.evening.roomRound.dealsItself, view().number]).toEqual([false, 3]);
  });
});

test('a phone learns each card, and its result, only after the projector', async () => {
  const room = await roomRound('TS 9H TD 9C');
  casino.send('deal');
  await reach(room, 'dealer');
  casino.send('hurry');
  expect([view().phase, (await room.statement('Wen')).total]).toEqual(['results', 1000]);
  expect([
    room.room.game.roomRound.dealer.cards,
    room.room.game.betting,
    room.own.get('Wen'),
  ]).toMatchObject([['9H'], null, { chips: 900, play: { net: null } }]);
  await room.pass(200);
  expect(room.own.get('Wen')).toMatchObject({ chips: 1100, play: { net: 100 } });
});

test('the dealer can undo a box’s answer, and void the round, but not take back the app’s cards', async () => {
  const room = await roomRound('6S 5H 5D 2C 7S TD');
  casino.send('deal');
  await reach(room, 'deciding');
  expect(casino.attempt('hit').refusal.message).toBe('Pick the box first.');
  casino.send('double', { box: 1, amount: 60 });
  expect([chipsOf(casino, 'Ada'), casino.controls(1).moves]).toEqual([[840, 160], null]);
  casino.send('undo');
  expect([chipsOf(casino, 'Ada'), casino.attempt('undo').ok]).toEqual([[900, 100], false]);
  await room.answer('Wen', 'double');
  expect(casino.attempt('change-phones', { phones: { mode: 'off' } }).ok).toBe(false);
  await room.play('void-round');
  expect([
    finalChips(),
    chipsOf(casino, 'Wen'),
    view().wasVoid,
    room.own.get('Wen').returned,
  ]).toEqual([[1000, 1000, 1000], [1000, 0], true, { amount: 100, why: 'void' }]);
});

test('with real cards, undoing a card takes back the answers that were given on it', async () => {
  const room = await roomRound('', { realCards: true });
  casino.send('deal').key('5 9 6');
  await room.pass(200);
  await room.answer('Wen', 'double');
  casino.send('hurry');
  expect([casino.felt.wanted, chipsOf(casino, 'Wen')]).toEqual([{ kind: 'room-card' }, [800, 200]]);
  casino.send('undo').key('K');
  expect([view().phase, view().answered, chipsOf(casino, 'Wen')]).toEqual([
    'deciding',
    0,
    [900, 100],
  ]);
  casino.send('hurry').key('7 T');
  expect(finalChips()).toEqual([1100, 1100, 1100]);

  casino.play('undo void-round');
  await room.pass(200);
  expect([chipsOf(casino, 'Wen'), chipsOf(casino, 'Ada'), room.room.game.betting]).toEqual([
    [900, 100],
    [1000, 0],
    null,
  ]);
});

test('a spare laptop takes it over from a file in mid-step', async () => {
  const room = await roomRound(RUN);
  casino.send('deal');
  await reach(room, 'deciding');
  await room.answer('Wen', 'hit');
  const spare = laptopWith(savedBy(casino), { seed: 2 });
  for (const each of [casino, spare]) while (each.felt.phase !== 'results') each.send('hurry');
  expect([spare.standings, auditOf(spare).differences]).toEqual([casino.standings, []]);
});

test('it needs phones that play for chips, and takes one bet a guest', async () => {
  await roomRound(RUN);
  casino.serve('Ada', 'seat', { box: 2 });
  expect(casino.attempt('set-bet', { box: 2, amount: 25 }).refusal.message).toMatch(
    'first box only',
  );
  casino.send('change-phones', { phones: { mode: 'points' } });
  expect([
    casino.evening.roomRound,
    casino.attempt('change-game', { game: 'room-round' }).ok,
  ]).toEqual([null, false]);
});
