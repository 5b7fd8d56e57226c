// The guest's stake outlives any one screen, since its answer may come after the cards are out.
import { computed, shallowRef, watch } from 'vue';
import type { PhoneBet } from '../../../../electron/contract/crowd/phone-views.ts';
import { own, room, send } from '../../connection.ts';
import { createAttempt } from '../../parts/attempt.ts';
import { sendingMessage } from './bet-message.ts';

const betting = computed(() => room.value?.game?.betting ?? null);

const attempt = createAttempt(
  (wish: PhoneBet & { betting: string }) => send({ type: 'bet', ...wish }),
  ({ box, amount, places = {} }) => {
    const bet = own.value?.bet;
    if (!bet || amount === 0) return !bet && amount === 0;
    const liesAlike = Object.keys(places).every((place) => bet.places?.[place] === places[place]);
    return bet.box === box && bet.amount === amount && liesAlike;
  },
);

/** A tap shows at once. After its answer, the laptop's account is the only one. */
export const shownBet = computed((): PhoneBet | null => {
  const wish = attempt.pending.value;
  if (wish?.betting !== betting.value) return own.value?.bet ?? null;
  return wish.amount > 0 ? wish : null;
});

export const isSending = computed(() => attempt.pending.value !== null);

/** Says that a tap is on its way, is slow, or was turned down. */
export const tapMessage = computed(
  () => attempt.message.value ?? (attempt.pending.value && sendingMessage(attempt.pending.value)),
);

/** The guest's latest bet that was dealt, which Same again repeats. */
export const lastBet = shallowRef<PhoneBet | null>(null);

export const forgetRefusal = attempt.forgetRefusal;

export function placeBet({ box, amount, places }: PhoneBet): void {
  if (betting.value) void attempt.make({ betting: betting.value, box, amount, places });
}

watch(betting, (round) => round && forgetRefusal());
watch(
  own,
  (now, before) => {
    if (now?.number !== before?.number) lastBet.value = null;
    if (now?.play) lastBet.value = { box: now.play.box, amount: now.play.bet };
  },
  { immediate: true },
);
