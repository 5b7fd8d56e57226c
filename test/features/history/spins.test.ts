import { describe, expect, test } from 'vitest';
import { SPIN_MS } from '../../../electron/contract/roulette/views.ts';
import { awardsFrom } from '../../../electron/features/prizes/awards.ts';
import { chipsLineWords } from '../../../renderer/phone/you/words.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, savedBy } from '../../support/laptops.ts';
import { phonesForChips } from '../../support/phone-room.ts';
import { atRoulette, placeChips, spinTo } from '../../support/roulette.ts';

const withBets = (casino = atRoulette()) =>
  placeChips(placeChips(casino, 1, { 17: 25, red: 100 }), 2, { even: 50 });
const paid = (casino) => spinTo(withBets(casino), '17').send('hurry');
const linesOf = (casino) => casino.ask('rounds', { limit: 9 }).rows;
const storyOf = (casino) => casino.ask('round', { round: linesOf(casino)[0].id });
const wordsOf = (casino) => storyOf(casino).steps.map(({ words }) => words);
const show = (casino, step) =>
  casino.send('show-round', { shown: { round: linesOf(casino)[0].id, step } }).projectorView;
const statementOf = (casino, name) =>
  casino
    .ask('statement', { guest: casino.guest(name).id, limit: 9 })
    .rows.map(({ words, change, balance }) => [words, change, balance]);
const putRight = (casino, name, amount) =>
  casino.serve(name, 'put-right', {
    round: linesOf(casino)[0].id,
    way: 'give',
    amount,
    reason: 'A slip',
  });

describe('a spin’s story', () => {
  test('has the number, each guest’s bets and what each paid', () => {
    const casino = paid();
    expect(linesOf(casino)).toMatchObject([{ number: 1, isSpin: true, pocket: '17', crowd: 2 }]);
    expect(wordsOf(casino)).toEqual([
      '2 guests bet 175 in all.',
      'The ball lands on 17 black.',
      'Ada stakes 125, and wins 775.',
      'Ben stakes 50, and loses 50.',
      '1 guest won. 1 guest lost.',
    ]);
    const { steps, stakes } = storyOf(casino);
    expect(steps[0]).toMatchObject({
      pocket: null,
      bets: [{ net: null }, { net: null }, { net: null }],
    });
    expect(steps[2].bets).toEqual([
      { on: '17', amount: 25, net: 875 },
      { on: 'red', amount: 100, net: -100 },
    ]);
    expect(stakes[0]).toMatchObject({ staked: 125, net: 775, how: '25 on 17; 100 on Red' });
  });

  test('adds up half back as each guest was paid it', () => {
    const casino = atRoulette(undefined, { halfBack: true });
    placeChips(placeChips(casino, 1, { red: 25 }), 2, { red: 25 });
    const { steps } = storyOf(spinTo(casino, '0').send('hurry'));
    expect(steps[1]).toMatchObject({
      words: 'The ball lands on zero.',
      bets: [{ on: 'red', amount: 50, net: -24 }],
    });
  });

  test('does not have the number while the wheel turns, nor after a void that Undo can take back', () => {
    const casino = spinTo(withBets(), '32');
    const told = () => JSON.stringify([linesOf(casino), storyOf(casino), show(casino, 9)]);
    expect(wordsOf(casino)).toEqual([
      '2 guests bet 175 in all.',
      'Ada stakes 125.',
      'Ben stakes 50.',
      'The wheel is still turning.',
    ]);
    expect(told()).not.toMatch(/"32"|32 red|"net":-?[1-9]/);
    expect(wordsOf(casino.send('void-round'))).toEqual([
      'The spin was voided, and every stake returned.',
    ]);
    expect(told()).not.toMatch(/"32"|32 red/);
  });

  test('keeps the number of a spin that was voided once paid', () => {
    expect(wordsOf(paid().send('void-round'))).toEqual([
      'The ball lands on 17 black.',
      'The spin was voided, and every stake returned.',
    ]);
  });

  test('goes to the projector a step at a time, under the names that the room knows', () => {
    const casino = paid().edit('Ada', { projectorName: 'Lady Luck' });
    const view = show(casino, 2);
    expect(view).toMatchObject({
      scene: 'replay',
      isSpin: true,
      step: {
        facts: [{ kind: 'stakes', name: 'Lady Luck', staked: 125, verdict: 'won', amount: 775 }],
        pocket: '17',
      },
    });
    expect(JSON.stringify(view)).not.toContain('Ada');
    expect(show(casino, 99).step.facts).toEqual([
      { kind: 'room-paid', verdict: 'won', count: 1 },
      { kind: 'room-paid', verdict: 'lost', count: 1 },
    ]);
  });

  test('is the same at a laptop that merges it', () => {
    const main = new Casino().open({ guests: [], roulette: true });
    const second = laptopWith(savedBy(main), { seed: 2, table: 2 });
    second.change({ roulette: true }).send('change-game', { game: 'roulette' });
    ['Ada', 'Ben'].forEach((name, at) => second.send('seat-walk-in', { box: at + 1, name }));
    mergeInto(main, savedBy(putRight(paid(second), 'Ben', 5)));
    expect(wordsOf(main)).toEqual(wordsOf(second));
    expect(statementOf(main, 'Ada')[0]).toEqual(['Blackjack 2, spin 1, won', 775, 1775]);
    expect(main.guest('Ben')).toMatchObject({ rouletteNet: -45, blackjackNet: 0 });
    expect(auditOf(main).differences).toEqual([]);
  });
});

test('a statement names each spin, and adds up', () => {
  const casino = paid().play('void-round undo');
  expect(statementOf(casino, 'Ada').slice(0, 3)).toEqual([
    ['Spin 1, corrected by an undo', 775, 1775],
    ['Spin 1, voided', -775, 1000],
    ['Spin 1, won', 775, 1775],
  ]);
  putRight(casino, 'Ben', 50);
  expect(storyOf(casino).stakes[1]).toMatchObject({ staked: 50, net: 0 });
  expect(casino.attempt('void-round').refusal.message).toContain('has been put right for Ben');
});

test('a crowd’s spin is in each guest’s story and on each phone’s statement', async () => {
  const names = Array.from({ length: 30 }, (_, at) => `Player ${at}`);
  const casino = atRoulette([]);
  const room = await phonesForChips(casino, ...names);
  const { betting } = room.room.game;
  await room.tapTogether(
    names.map((name, at) => [
      name,
      'bet',
      { betting, box: null, amount: 75, places: { [at + 1]: 25, red: 50 } },
    ]),
  );
  spinTo(casino, '17');
  const linesOnPhone = async () => (await room.statement('Player 16')).lines.map(chipsLineWords);
  await room.pass(SPIN_MS - 100);
  expect(await linesOnPhone()).toEqual(['Starting chips']);
  await room.pass(1000);
  expect(await linesOnPhone()).toEqual(['Won on spin 1', 'Starting chips']);
  expect(await room.statement('Player 16')).toMatchObject({ total: 1825, broughtForward: 0 });
  expect(statementOf(casino, 'Player 0')[0]).toEqual(['Spin 1, lost', -75, 925]);

  const { steps } = storyOf(casino);
  expect(steps.filter(({ guest }) => guest).map(({ guest }) => guest.name)).toEqual(names);
  expect(steps.at(-1).words).toBe('1 guest won. 29 guests lost.');
  expect(steps.at(-1).bets.slice(0, 2)).toEqual([
    { on: '17', amount: 25, net: 875 },
    { on: 'red', amount: 1500, net: -1500 },
  ]);
});

test.each([
  [
    `spin = json_set(spin, '$.pocket', '1')`,
    'Spin 1, Ada (guest 1): the record says +775, but the wheel says +75.',
  ],
  [`spin = json_set(spin, '$.pocket', '00')`, 'Spin 1: its number and bets are not its wheel’s.'],
  [`spin = json_set(spin, '$.pocket', NULL)`, 'Spin 1: its number and bets are not its wheel’s.'],
  [`spin = json_set(spin, '$.wheel', 'square')`, 'Round 1: its record is garbled.'],
  [`spin = NULL`, 'Round 1: its cards and moves do not make a legal round.'],
  [`crowd = NULL`, 'Spin 1: the ledger paid Ada (guest 1) 775 more than the spin’s result.'],
])('Check the books catches %s', (change, difference) => {
  const casino = paid();
  expect(auditOf(casino)).toMatchObject({ rounds: 1, differences: [] });
  casino.database.exec(`UPDATE rounds SET ${change}`);
  expect(auditOf(casino).differences).toContain(difference);
});

test('spins count towards the last hands and the running order', () => {
  const casino = paid();
  expect(casino.evening.order.stage).toBe('play');
  casino.send('call-last-hands');
  const left = [1, 2, 3].map(
    () => spinTo(casino.send('same-bets'), '1').send('hurry').projectorView.closing.handsLeft,
  );
  expect(left).toEqual([2, 1, 0]);
});

test('Biggest win and Best comeback count both games, and the rest only blackjack', () => {
  const casino = new Casino().open({
    guests: ['Ada', 'Ben'],
    roulette: true,
    cards: 'TS AH 9H 7D KH TC',
  });
  casino.bet(100, 100).play('deal stand').send('change-game', { game: 'roulette' });
  putRight(paid(casino), 'Ada', 5);
  const [ada, ben] = ['Ada', 'Ben'].map((name) => casino.guest(name));
  expect(awardsFrom(casino.store.books(casino.stored))).toEqual([
    { kind: 'blackjacks', guests: [ben.id], amount: 1 },
    { kind: 'biggest-win', guests: [ada.id], amount: 780 },
    { kind: 'comeback', guests: [ada.id], amount: 780 },
  ]);
  expect(ada).toMatchObject({ handsPlayed: 1, blackjackNet: -100, rouletteNet: 780, netGain: 680 });
});
