import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ref } from 'vue';
import { Session } from '../../electron/contract/crowd/sealing.ts';
import { MOST_CHIPS } from '../../electron/contract/limits.ts';
import { MOST_PLACES, PLACES } from '../../electron/contract/roulette/rules.ts';
import { LIMITS } from '../../electron/network/phones/limits.ts';
import { chooseScreen } from '../../renderer/phone/play/screen-choice.ts';
import { createPointing } from '../../renderer/phone/roulette/pointing.ts';
import { resultLines } from '../../renderer/phone/roulette/result-lines.ts';
import { withoutLastChip } from '../../renderer/phone/roulette/take-back.ts';
import { ownView, phoneTable, roomView } from '../support/phone-views.ts';

test('the longest layout fits in one message', () => {
  const longest = [...PLACES['double-zero']].sort((a, b) => b.length - a.length);
  const places = Object.fromEntries(
    longest.slice(0, MOST_PLACES).map((on) => [on, MOST_CHIPS / MOST_PLACES]),
  );
  const request = { type: 'bet', betting: randomUUID(), box: null, amount: MOST_CHIPS, places };
  const session = new Session('phone', 'code', { phone: 'a', laptop: 'b' });
  const packet = `4299999${JSON.stringify(['request', session.seal('request', JSON.stringify(request))])}`;
  expect(packet.length).toBeLessThan(LIMITS.messageBytes);
});

test.each([
  ['spin-bet', 'betting', null, false, {}],
  ['spin-watch', 'spinning', null, false, {}],
  ['spin-watch', 'results', { round: 2, net: null }, false, {}],
  ['spin-result', 'results', { round: 2, net: 0 }, false, {}],
  ['spin-bet', 'results', { round: 2, net: 0 }, true, {}],
  ['spin-bet', 'results', { round: 1, net: 25 }, false, {}],
  ['spin-watch', 'betting', null, false, { game: null }],
])('the screen is %s at the %s, with %j', (screen, phase, spin, wantsToBet, more) => {
  const room = roomView({ table: phoneTable({ roulette: { number: 2, phase } }), ...more });
  expect(chooseScreen(room, ownView({ spin }), wantsToBet)).toBe(screen);
});

test('Take back lifts the last chip that is down, and a whole bet after a reload', () => {
  const down = { red: 75, 17: 25 };
  const beforeARefusedTap = down;
  const earlier = [beforeARefusedTap, { black: 25 }, { red: 25, 17: 25 }, {}];
  expect(withoutLastChip(down, earlier)).toEqual({ red: 25, 17: 25 });
  expect(withoutLastChip(down, [])).toEqual({ 17: 25 });
});

test('a result names what won and what came half back, and sums many losers', () => {
  const nets = { 1: -25, 2: -25, 3: -25, red: -12, 0: 875 };
  const bets = Object.entries(nets).map(([on, net]) => ({ on, amount: 25, net }));
  expect(resultLines({ bets }).map(({ words, value }) => `${words} ${value}`)).toEqual([
    'Number 0 pays 35 to 1 +875',
    'Red: half came back −12',
    '3 bets lost −75',
  ]);
});

test('a second finger, a roll of the thumb and a cancelled touch place nothing of their own', () => {
  const [aim, chosen] = [ref(null), []];
  const under = ({ clientY }) => (clientY < 5 ? '17' : '17-20');
  const { press, slide, lift, cancel } = createPointing(aim, under, (on) => chosen.push(on));
  const finger = (pointerId, clientY) => ({ pointerId, clientX: 0, clientY });
  press(finger(1, 0));
  press(finger(2, 50));
  lift(finger(2, 50));
  slide(finger(1, 6));
  lift(finger(1, 6));
  press(finger(3, 0));
  cancel();
  lift(finger(3, 0));
  expect([chosen, aim.value]).toEqual([['17'], null]);
});
