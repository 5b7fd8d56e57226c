import { expect } from 'vitest';
import { auditOf } from './casino.ts';

/**
 * The fixtures that have roulette hold one evening: three rounds of blackjack, a spin that was put right, one
 * that was voided, and one that is still turning.
 */
export function expectStoredSpins(casino) {
  const rounds = () =>
    casino.ask('rounds', { limit: 9 }).rows.map(({ status, pocket }) => [status, pocket]);
  expect(rounds()).toEqual([
    ['in-play', null],
    ['void', '0'],
    ['settled', '17'],
    ['settled', null],
    ['void', null],
    ['settled', null],
  ]);
  casino.send('hurry');
  expect(rounds()[0]).toEqual(['settled', '32']);
  expect(casino.evening.roulette.spin.lastPockets).toEqual(['32', '17']);
  expect(casino.standings).toMatchObject([
    { name: 'Ada', blackjackNet: 400, rouletteNet: 850, handsPlayed: 3 },
    { name: '王芳', blackjackNet: 25, rouletteNet: 5, handsPlayed: 2 },
  ]);
  expect(auditOf(casino).differences).toEqual([]);
}
