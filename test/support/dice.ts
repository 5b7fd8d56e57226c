import { PACK } from '../../electron/games/blackjack/card.ts';

/** A repeatable `randomBelow` (the sfc32 generator). */
export function seededDice(seed) {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, seed >>> 0];
  function next() {
    const sum = (((a + b) | 0) + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  }
  for (let warmUp = 0; warmUp < 15; warmUp++) next();
  return (limit) => Math.floor(next() * limit);
}

/** The throws that make the app's own shuffle deal `cards` first, straight after the burn card. */
export function throwsFor(cards, decks) {
  const order = Array.from({ length: decks }, () => PACK).flat();
  const rest = [...order];
  for (const card of cards) {
    if (!rest.includes(card)) throw new Error(`${decks} decks do not hold that many of ${card}`);
    rest.splice(rest.indexOf(card), 1);
  }
  const wanted = [rest.pop(), ...cards, ...rest];
  const throws = [];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = order.lastIndexOf(wanted[last], last);
    [order[last], order[pick]] = [order[pick], order[last]];
    throws.push(pick);
  }
  return throws;
}

/** A clock, ids and dice that repeat. Any `throws` are used before the dice are. */
export function seededWorld(seed) {
  const dice = seededDice(seed);
  const hex = (digits) => Array.from({ length: digits }, () => dice(16).toString(16)).join('');
  const world = {
    clock: Date.UTC(2026, 11, 12, 19, 30),
    throws: [],
    now: () => (world.clock += 1000),
    newId: () => `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`,
    randomBelow: (limit) => world.throws.shift() ?? dice(limit),
  };
  return world;
}
