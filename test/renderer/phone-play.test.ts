import { afterEach, expect, test, vi } from 'vitest';
import { nextTick, ref } from 'vue';
import { createAttempt, SLOW_MS } from '../../renderer/phone/parts/attempt.ts';
import { betMessage } from '../../renderer/phone/play/betting/bet-message.ts';
import { chipOffers, mayBet, mayChooseBox } from '../../renderer/phone/play/betting/offers.ts';
import { msLeftOn } from '../../renderer/phone/play/felt/clock.ts';
import { chooseScreen } from '../../renderer/phone/play/screen-choice.ts';
import { chipsGame, ownView, phoneTable, play, roomView } from '../support/phone-views.ts';

afterEach(() => vi.useRealTimers());

const betting = (own = {}, table = {}, game = {}) => ({
  own: ownView(own),
  table: phoneTable(table),
  game: chipsGame(game),
});
const roomRound = (phase) => ({ game: chipsGame({ roomRound: { phase, number: 1 } }) });
const at = (phase, more = {}) => ({ table: phoneTable({ phase, ...more }) });
const settled = { play: play({ net: 100 }) };
const seated = { seats: [{ table: 1, box: 2 }] };

test.each([
  ['back-for-chips', {}, {}, false],
  ['watch', at('playing'), {}, false],
  ['result', at('results'), settled, false],
  ['result', at('betting', { round: 2 }), settled, false],
  ['back-for-chips', at('results'), settled, true],
  ['back-for-chips', at('results', { round: 2 }), settled, false],
  ['back-for-points', at('betting', { isFinal: true }), settled, false],
  ['back-for-points', { game: null }, {}, false],
  [
    'points-result',
    { game: null, ...at('results') },
    { backingNow: [{ table: 1, box: 1 }] },
    false,
  ],
  ['room-bet', roomRound('results'), {}, false],
  ['room-hand', roomRound('deciding'), {}, false],
  ['room-hand', { ...roomRound('deciding'), moment: { kind: 'break' } }, { play: play() }, false],
  ['moment', { moment: { kind: 'break' } }, {}, false],
  ['back-for-chips', { moment: { kind: 'welcome' } }, {}, true],
  ['moment', { moment: { kind: 'prizes' } }, {}, true],
  ['not-let-in', {}, { state: 'waiting' }, false],
  ['moment', { moment: { kind: 'goodnight' } }, { state: 'removed' }, false],
])('Play shows %s (case %#)', (screen, room, own, wantsToBet) => {
  expect(chooseScreen(roomView(room), ownView(own), wantsToBet)).toBe(screen);
});

test('a box that is not playing takes only its own guest’s bet', () => {
  expect([1, 2, 3].map((box) => mayChooseBox(betting(), box))).toEqual([true, false, false]);
  expect(mayChooseBox(betting(seated), 2)).toBe(true);
});

test('less than the minimum may be bet whole, on the guest’s own hand only', () => {
  const short = { chips: 15 };
  expect(mayBet(betting({ ...short, ...seated }), { box: 2, amount: 15 })).toBe(true);
  expect(mayBet(betting({ ...short, ...seated }), { box: 2, amount: 10 })).toBe(false);
  expect(mayBet(betting({ ...short, ...seated }), { box: 1, amount: 15 })).toBe(false);
  expect(chipOffers(betting(short, {}, { roomRound: {} }))[0]).toEqual({
    amount: 15,
    isAllIn: true,
    isOpen: true,
  });
  expect(chipOffers(betting(short)).some(({ isOpen }) => isOpen)).toBe(false);
});

test('a stake that is down counts towards the one that replaces it', () => {
  const offers = chipOffers(betting({ chips: 30, staked: 50, bet: { box: 1, amount: 50 } }));
  expect(offers.map(({ amount, isOpen }) => isOpen && amount)).toEqual([25, 50, 80, false]);
});

test.each([
  [betting({ chips: 0 }), 'You have no chips left. The cashier can help.'],
  [betting({ chips: 15 }), 'You need 25 to back a box. The cashier can help.'],
  [betting({ bar: 'cashed-out' }), 'You have handed in your chips.'],
  [betting({}, { isLocked: true }), 'Cards may have been seen'],
  [
    betting({ bet: { box: 1, amount: 100 } }),
    '100 behind Ada is on. It plays when the dealer deals.',
  ],
  [betting({ bet: { box: 2, amount: 100 } }), 'If it sits out, your chips come back.'],
  [
    betting({ ...seated, bet: { box: 2, amount: 50, withDealer: true } }),
    'Your bet of 50 is on. The dealer has it.',
  ],
  [
    betting({ returned: { amount: 100, why: 'void' } }),
    'Your 100 came back. The round was called off.',
  ],
])('the guest is told where their bet stands (case %#)', (state, words) => {
  const { lead, detail } = betMessage(state, { box: null, amount: null });
  expect(`${lead} ${detail}`).toContain(words);
});

test('the clock runs from when it was heard, and stands still while it is held', () => {
  const clock = { ms: 10_000, msLeft: 7000, endsAt: 1 };
  expect([2000, 9000].map((ms) => msLeftOn(clock, ms))).toEqual([5000, 0]);
  expect(msLeftOn({ ...clock, endsAt: null }, 2000)).toBe(7000);
});

test('a slow answer is still being tried, and only the latest of the taps meanwhile follows it', async () => {
  vi.useFakeTimers();
  const sent = [];
  const attempt = createAttempt((amount) => new Promise((answer) => sent.push({ amount, answer })));
  const outcome = Promise.all([25, 50, 100].map(attempt.make));
  expect(attempt.pending.value).toBe(100);
  await vi.advanceTimersByTimeAsync(SLOW_MS);
  expect(attempt.message.value).toMatchObject({ tone: 'sending', lead: 'Still trying…' });

  sent[0].answer({ ok: true });
  await vi.advanceTimersByTimeAsync(0);
  sent[1].answer({ ok: false, why: 'too-late' });
  expect(await outcome).toEqual([false, false, false]);
  expect(sent.map(({ amount }) => amount)).toEqual([25, 100]);
  expect(attempt.message.value.lead).toContain('too late');
});

test('a tap that was accepted stays on show until the view has it', async () => {
  const shown = ref(0);
  const attempt = createAttempt(
    async () => ({ ok: true }),
    (amount) => shown.value === amount,
  );
  const outcome = attempt.make(50);
  await nextTick();
  expect(attempt.pending.value).toBe(50);
  shown.value = 50;
  expect(await outcome).toBe(true);
  expect(attempt.pending.value).toBeNull();
});
