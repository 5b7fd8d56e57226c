<script setup lang="ts">
// The wait while the wheel spins, and all that a phone shows of a table where it cannot bet.
import { computed } from 'vue';
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import type { PhoneRoulette } from '../../../electron/contract/roulette/views.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import FittedScreen from '../../handheld/FittedScreen.vue';
import type { Message } from '../../handheld/message.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { betName, colourWords } from '../../ui/roulette/words.ts';
import { tapMessage } from '../play/betting/stake.ts';
import BetLines from './BetLines.vue';
import PocketDisc from './PocketDisc.vue';
import TurningWheel from './TurningWheel.vue';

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
      ? { tone: 'plain', lead: m.phone_spin_no_points(), detail: m.phone_spin_no_points_help() }
      : {
          tone: 'plain',
          lead: m.phone_spin_elsewhere(),
          detail: m.phone_spin_elsewhere_help({ table: chipsTable }),
        };
  if (lines.value.length === 0)
    return tapMessage.value ?? { tone: 'plain', lead: m.phone_spin_sitting_out() };
  return tapMessage.value?.lead === m.phone_refusal({ why: 'too-late' })
    ? { tone: 'trouble', lead: m.phone_spin_last_chip_late() }
    : tapMessage.value;
});
</script>

<template>
  <FittedScreen :label="m.phone_spin_wheel()">
    <div class="wheel flex-column">
      <PocketDisc v-if="pocket" :pocket />
      <TurningWheel v-else :wheel="roulette.rules.wheel" :is-spinning />
      <h2 class="heading">
        {{
          pocket
            ? colourWords(pocket)
            : isSpinning
              ? m.common_no_more_bets()
              : m.phone_spin_roulette()
        }}
      </h2>
      <p v-if="!pocket">{{ isSpinning ? m.phone_spin_spinning() : m.phone_spin_taking_bets() }}</p>
    </div>
    <template #controls>
      <BetLines v-if="lines.length > 0" :lines :aria-label="m.phone_spin_your_bets()" />
      <div v-else-if="roulette.lastPockets.length > 0" class="last plate stack">
        <h3 class="display">{{ m.common_last_numbers() }}</h3>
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
