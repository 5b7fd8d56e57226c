import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replayLine } from '../../electron/cli/replay.ts';

const lines = ['rounds', 'room-rounds', 'spins'].flatMap((name) =>
  readFileSync(`test/fixtures/${name}.jsonl`, 'utf8').trim().split('\n'),
);

test.each(lines.map((line) => [JSON.parse(line).name, line]))('%s', (_name, line) => {
  const { expect: expected } = JSON.parse(line);
  expect(replayLine(line)).toEqual(expected.refused ? { error: expect.any(String) } : expected);
});

const good = { bets: { 1: 10 }, cards: 'TS 9H TD 9C', moves: ['stand'] };

test('a rule left out keeps its preset, and the preset defaults to fun-casino', () => {
  const line = JSON.stringify({ rules: { decks: 1 }, bets: { 3: 10 }, cards: 'AS 9H KD' });
  expect(replayLine(line)).toEqual({ net: { 3: 20 }, cardsUsed: 3 });
});

test.each([
  [{ preset: 'vegas' }, 'fun-casino or classic'],
  [{ rules: { cutCard: 75 } }, 'no rule called cutCard'],
  [{ rules: { decks: 9 } }, 'from 1 to 8'],
  [{ rules: { maxHands: 0 } }, 'from 1 to 4'],
  [{ rules: { noSplit: [11] } }, 'from 1 to 10'],
  [{ rules: { evenMoney: 'yes' } }, 'true or false'],
  [{ rules: { surrender: true } }, 'Surrender needs'],
  [{ preset: 'classic', rules: { originalBetsOnly: true } }, 'no hole card'],
  [{ bets: {} }, 'At least one box'],
  [{ bets: [10] }, 'must map boxes'],
  [{ bets: undefined }, 'must map boxes'],
  [{ bets: { 8: 10 } }, '1 to 7'],
  [{ bets: { 1: 0 } }, 'whole number'],
  [{ bets: { 1: 2.5 } }, 'whole number'],
  [{ bets: { 1: '10' } }, 'whole number'],
  [{ cards: 'TS 9H TD 9C 10S' }, 'no card called "10S"'],
  [{ cards: 'TS 9H TD' }, 'more cards'],
  [{ moves: [] }, 'more moves'],
  [{ moves: ['stand', 'stand'] }, '1 move left over'],
  [{ moves: ['twist'] }, 'no move called "twist"'],
  [{ cards: '6S 6H 5D 9C TS 2H', moves: ['double 0'] }, 'up to the opening bet'],
  [{ cards: 'TS AH TD 9C', insurance: { 1: 0 } }, 'up to half'],
  [{ cards: 'TS AH TD 9C', insurance: { 1: 2.5 } }, 'up to half'],
  [{ cards: 'TS AH TD 9C', insurance: { 2: 5 } }, 'Box 2'],
  [{ cards: 'TS AH TD 9C', insurance: { 1: 'decline' } }, 'an amount or'],
  [{ cards: 'TS AH TD 9C', bets: { 1: 1 }, insurance: { 1: 1 } }, 'a bet of 2 or more'],
  [
    { cards: 'AS AH TD 9C', rules: { evenMoney: false }, insurance: { 1: 'even-money' } },
    'does not offer',
  ],
])('%j is refused with its cause', (fault, cause) => {
  expect(replayLine(JSON.stringify({ ...good, ...fault })).error).toContain(cause);
});

test.each(['{"bets":', 'null', '[]', '7'])('the line %s is refused', (line) => {
  expect(replayLine(line).error).toMatch(/JSON/);
});

test.each([
  [{ players: {} }, 'At least one player'],
  [{ players: [] }, 'must map names'],
  [{ players: { a: 10 } }, 'must be an object'],
  [{ players: { a: { bet: 0 } } }, 'whole number'],
  [{ players: { a: { bet: 10, moves: ['stand', 'stand'] } } }, '1 move left over'],
  [{ players: { a: { bet: 10, moves: ['twist'] } } }, 'no move called'],
  [{ players: { a: { bet: 10, insurance: 5 } } }, 'only under an ace'],
  [{ cards: 'TS AH TD 9C', players: { a: { bet: 10, insurance: 6 } } }, 'up to half the bet'],
  [{ cards: 'TS 9H TD' }, 'more cards'],
  [{ bets: { 1: 10 } }, 'not both'],
])('a room round with %j is refused', (change, why) => {
  const line = JSON.stringify({ cards: 'TS 9H TD 9C', players: { a: { bet: 10 } }, ...change });
  expect(replayLine(line).error).toContain(why);
});

test('a player may have any name', () => {
  const line = '{"cards":"TS 9H TD 9C","players":{"__proto__":{"bet":10}}}';
  expect(JSON.stringify(replayLine(line))).toBe('{"net":{"__proto__":10},"cardsUsed":4}');
});

const spin = { wheel: 'single-zero', number: '17', bets: [{ on: '20-17', amount: 10 }] };
const betOn = (on, amount = 10) => ({ bets: [{ on, amount }] });

test('a spin’s numbers come in any order, and a place may be bet on twice', () => {
  const bets = [...spin.bets, { on: '17-20', amount: 1 }];
  expect(replayLine(JSON.stringify({ ...spin, bets }))).toEqual({ net: [170, 17] });
});

test.each([
  [{ wheel: 'triple-zero' }, 'single-zero or double-zero'],
  [{ wheel: null }, 'single-zero or double-zero'],
  [{ halfBack: 'yes' }, 'true or false'],
  [{ number: 17 }, 'must be text'],
  [{ number: undefined }, 'must be text'],
  [{ number: '37' }, 'no number "37"'],
  [{ number: '00' }, 'no number "00"'],
  [{ bets: [] }, 'at least one bet'],
  [{ bets: { 1: 10 } }, 'must be a list'],
  [{ bets: [null] }, 'must be an object'],
  [betOn(17), 'must be text'],
  ...['', '17-17', '3-4', '017', '17-', 'red-', '0-00', 'dozen-4', 'constructor'].map((on) => [
    betOn(on),
    `no bet called "${on}"`,
  ]),
  ...[0, -5, 2.5, '10', 1e15].map((amount) => [betOn('17', amount), 'whole number']),
])('a spin with %j is refused with its cause', (fault, cause) => {
  expect(replayLine(JSON.stringify({ ...spin, ...fault })).error).toContain(cause);
});
