// The guest's chips on the layout. Each change sends all of them, so quick taps share a message and a repeat is harmless.
import { computed, ref, shallowRef, watch } from 'vue';
import {
  betsFoul,
  stakedOn,
  type ChipsByPlace,
  type Limits,
} from '../../../electron/contract/roulette/rules.ts';
import { own, room } from '../connection.ts';
import { fundsOf } from '../parts/funds.ts';
import { mayBet, type Betting } from '../play/betting/offers.ts';
import { placeBet, shownBet } from '../play/betting/stake.ts';
import { withoutLastChip } from './take-back.ts';

export const places = computed((): ChipsByPlace => shownBet.value?.places ?? {});
/** The chip in the guest's hand stays the same from spin to spin. */
export const chosenChip = ref<number | null>(null);

const lastPlayed = shallowRef<ChipsByPlace | null>(null);
let earlier: ChipsByPlace[] = [];

const send = (next: ChipsByPlace): void =>
  placeBet({ box: null, amount: stakedOn(next), places: next });

export function layDown(next: ChipsByPlace): void {
  earlier.unshift(places.value);
  send(next);
}

export const takeBack = (): void => send(withoutLastChip(places.value, earlier));
export const clear = (): void => send({});

/** The guest's bets on their latest spin, if nothing is down and they can all go down again. */
export function repeatable(betting: Betting, limits: Limits): ChipsByPlace | null {
  const last = lastPlayed.value;
  if (!last || shownBet.value || betsFoul(limits, last, fundsOf(betting.own))) return null;
  return mayBet(betting, { box: null, amount: stakedOn(last) }) ? last : null;
}

watch(
  () => room.value?.game?.betting,
  () => (earlier = []),
);
watch(
  own,
  (now, before) => {
    if (now?.number !== before?.number) lastPlayed.value = null;
    if (now?.spin)
      lastPlayed.value = Object.fromEntries(now.spin.bets.map(({ on, amount }) => [on, amount]));
  },
  { immediate: true },
);
