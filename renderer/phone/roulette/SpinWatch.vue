<script setup lang="ts">
// The wait while the wheel spins, and all that a phone shows of a table where it cannot bet.
import { computed } from 'vue';
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { PhoneRoulette } from '../../../electron/contract/roulette/views.ts';
import FittedScreen from '../../handheld/FittedScreen.vue';
import type { Message } from '../../handheld/message.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { REFUSALS } from '../parts/words.ts';
import { tapMessage } from '../play/betting/stake.ts';
import BetLines from './BetLines.vue';
import PocketDisc from './PocketDisc.vue';
import TurningWheel from './TurningWheel.vue';
import { betName, colourWords, SPIN_WATCH } from './words.ts';

const { room, roulette, own } = defineProps<{
  room: RoomView;
  roulette: PhoneRoulette;
  own: OwnView;
}>();

const LAST_NUMBERS = 7;

/** A guest with chips on the spin is shown the number together with what it did for them. */
const pocket = computed(() => (room.game ? null : roulette.pocket));
const isSpinning = computed(() => room.game !== null || roulette.phase === 'spinning');
const lines = computed(() =>
  room.game && own.spin?.round === roulette.number
    ? own.spin.bets.map(({ on, amount }) => ({ words: betName(on), value: figure(amount) }))
    : [],
);

const message = computed((): Message | null => {
  const { game, chipsTable } = room;
  if (!game)
    return chipsTable === null || chipsTable === room.table?.number
      ? { tone: 'plain', lead: SPIN_WATCH.forPoints, detail: SPIN_WATCH.forPointsHelp }
      : { tone: 'plain', lead: SPIN_WATCH.elsewhere, detail: SPIN_WATCH.elsewhereHelp(chipsTable) };
  if (lines.value.length === 0)
    return tapMessage.value ?? { tone: 'plain', lead: SPIN_WATCH.sittingOut };
  return tapMessage.value?.lead === REFUSALS['too-late']
    ? { tone: 'trouble', lead: SPIN_WATCH.lastChipLate }
    : tapMessage.value;
});
</script>

<template>
  <FittedScreen :label="SPIN_WATCH.label">
    <div class="wheel flex-column">
      <PocketDisc v-if="pocket" :pocket />
      <TurningWheel v-else :wheel="roulette.rules.wheel" :is-spinning />
      <h2 class="heading">
        {{
          pocket ? colourWords(pocket) : isSpinning ? SPIN_WATCH.noMoreBets : SPIN_WATCH.roulette
        }}
      </h2>
      <p v-if="!pocket">{{ isSpinning ? SPIN_WATCH.spinning : SPIN_WATCH.takingBets }}</p>
    </div>
    <template #controls>
      <BetLines v-if="lines.length > 0" :lines :aria-label="SPIN_WATCH.yourBets" />
      <div v-else-if="roulette.lastPockets.length > 0" class="last plate stack">
        <h3 class="display">{{ SPIN_WATCH.lastNumbers }}</h3>
        <p class="centred-row">
          <PocketDisc
            v-for="(each, index) in roulette.lastPockets.slice(0, LAST_NUMBERS)"
            :key="index"
            :pocket="each"
          />
        </p>
      </div>
      <MessageLine class="said" :message />
    </template>
  </FittedScreen>
</template>

<style scoped>
.wheel {
  --disc: clamp(96px, 46vh - 120px, 340px);

  flex: 1 0 auto;
  align-items: center;
  justify-content: center;
  gap: var(--gap);
}
.heading {
  font-size: 1.6em;
}
.wheel,
.last,
.said {
  text-align: center;
}
.last p {
  --disc: min(10vw, 44px);

  gap: 4px;
}
@media (orientation: landscape) and (min-width: 480px) {
  .wheel {
    --disc: min(44vh, 340px);
  }
  .last p {
    --disc: min(4vw, 44px);
  }
}
</style>
