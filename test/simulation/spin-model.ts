// What a spin must pay. It is told which chips lay on the layout and which number came up, and imports nothing of the app's.
import assert from 'node:assert/strict';
import { isWithinLimits, netOfSpin, totalOn } from './wheel-book.ts';

export const SPIN_COUNTS = ['spins', 'spinsPaid', 'pocketsKeyed'];

/** In the form that `model.ts` counts a round in. */
export const spinResult = (players, pocket, halfBack) => ({
  nets: players.map(({ guest, places }) => [guest, netOfSpin(places, pocket, halfBack)]),
  run: pocket,
  isSpin: true,
});

/** After any accepted command, at any table. */
export function checkSpin({ type, box, pocket }, { roulette, felt, settings }, counts) {
  if (!roulette) return;
  const { spin, boxes } = roulette;
  assert.equal(spin.pocket !== null, spin.phase === 'results', 'a number was shown unpaid');
  if (spin.pocket) assert.equal(spin.lastPockets[0], spin.pocket);
  if (type === 'pocket') assert.equal(spin.pocket, pocket);
  const isAllowed = (places, owned) => isWithinLimits(places, settings, owned);
  if (type === 'place-chip')
    assert.ok(isAllowed(boxes[box - 1].places, boxes[box - 1].owned), 'a forbidden chip was taken');
  if (type === 'deal')
    for (const { number, places } of spin.boxes) {
      const owned = felt.boxes[number - 1].guest?.chips + totalOn(places);
      assert.ok(isAllowed(places, owned), 'a forbidden bet was played');
    }
  counts.spins += Number(type === 'deal');
  counts.spinsPaid += Number(type === 'hurry');
  counts.pocketsKeyed += Number(type === 'pocket');
}

/** For a table with no phones, where every bet is at a box. `table` is that of the laptop's model. */
export function followSpin(table, { type }, { roulette, felt, settings }) {
  if (type === 'deal') {
    const players = roulette?.spin.boxes.flatMap(({ number, places }) =>
      totalOn(places) > 0 ? { guest: felt.boxes[number - 1].guest.id, places } : [],
    );
    Object.assign(table, { crowd: null, spin: { players, halfBack: settings.halfBack } });
  }
  if (roulette && (type === 'hurry' || type === 'pocket'))
    table.crowd = spinResult(table.spin.players, roulette.spin.pocket, table.spin.halfBack);
}
