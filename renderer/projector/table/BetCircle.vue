<script setup lang="ts">
import { computed } from 'vue';
import type { BoxView, Chip } from '../../../electron/contract/table/felt-view.ts';
import ChipStack from '../../ui/ChipStack.vue';
import FitText from '../../ui/FitText.vue';
import { netWords, toneOfNet } from '../../ui/hand-words.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

const { box } = defineProps<{ box: BoxView; rack: readonly Chip[] }>();

const staked = computed(() =>
  box.hands.length > 0 ? box.hands.reduce((sum, { bet, extra }) => sum + bet + extra, 0) : box.bet,
);
/** Only the hands are counted, because insurance has a tag of its own. */
const net = computed(() =>
  box.hands.length > 0 && box.hands.every(({ result }) => result)
    ? box.hands.reduce((sum, { result }) => sum + (result?.net ?? 0), 0)
    : null,
);
/** Lost chips are taken from the circle, and winnings are put down with the bet. */
const chipsLeft = computed(() => staked.value + (net.value ?? 0));
const won = computed(() => chipsLeft.value > staked.value);
const words = computed(() => {
  if (net.value === null) return figure(staked.value);
  return net.value === 0 && box.hands.length > 1 ? m.projector_table_level() : netWords(net.value);
});
</script>

<template>
  <div
    class="circle centred-row"
    :class="{ lit: box.toAct }"
    :style="{ '--from-middle': box.number - 4 }"
  >
    <template v-if="staked > 0">
      <Transition name="taken">
        <div v-if="chipsLeft > 0" class="stack">
          <ChipStack
            :key="staked"
            :class="won ? 'covered' : 'placed'"
            :amount="won ? staked : chipsLeft"
            :rack
          />
          <ChipStack v-if="won" class="paid" :amount="chipsLeft" :rack />
        </div>
      </Transition>
      <b :class="net === null ? 'stake' : toneOfNet(net)"
        ><FitText :text="words" :floor="0.55"
      /></b>
    </template>
    <span v-else class="number">{{ box.number }}</span>
  </div>
</template>

<style scoped src="./tones.css" />
<style scoped>
.circle {
  place-self: center;
  gap: 0.3vw;
  width: min(100%, 23vh);
  height: 9.4vh;
  border: var(--line) solid var(--brass-line);
  border-radius: 50%;
  background: rgb(0 0 0 / 10%);
}
.lit {
  border-color: var(--brass);
  background: rgb(240 208 137 / 18%);
  box-shadow: 0 0 0 var(--line) var(--brass);
}
.stack > * {
  grid-area: 1 / 1;
}
/* The bet stands until the winnings have landed on it. */
.covered {
  opacity: 0;
  animation: wait 650ms var(--before-paying) step-end backwards;
}
@keyframes wait {
  from {
    opacity: 1;
  }
}

.placed {
  animation: placed 180ms ease-out;
}

@keyframes placed {
  from {
    transform: translateY(-1.6vh);
  }
}

.paid {
  animation: paid 650ms var(--before-paying) ease-out backwards;
}
.taken-leave-active {
  position: absolute;
  animation: paid 500ms var(--before-paying) ease-out reverse both;
}
/* Winnings come from the dealer's rack, at the top and middle of the table. */
@keyframes paid {
  from {
    opacity: 0;
    transform: translate(calc(var(--from-middle) * 14vw), -60vh);
  }
  30% {
    opacity: 1;
  }
}
.stack {
  display: grid;
  flex: none;
  width: min(8vh, 5.2vw);
}
b {
  min-width: 0;
  padding: 0 0.7vh 0.2vh;
  font-size: 3.8vh;
}
.stake {
  padding-left: 0.2vh;
  font-size: 4.2vh;
  text-shadow: 0 0 0.8vh var(--deep-felt);
}
.number {
  color: var(--brass-line);
  font-size: 5vh;
  font-weight: 600;
}
</style>
