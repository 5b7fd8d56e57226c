<script setup lang="ts">
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import StakeChip from '../felt/StakeChip.vue';
import { chipOffers, type Betting } from './offers.ts';

defineProps<{ betting: Betting; chosen: number | null }>();
defineEmits<{ choose: [amount: number] }>();
</script>

<template>
  <div class="rack" role="group" :aria-label="m.phone_bet_chips()">
    <button
      v-for="({ amount, isAllIn, isOpen }, index) in chipOffers(betting)"
      :key="index"
      :disabled="!isOpen"
      :aria-pressed="amount === chosen"
      :aria-label="
        isAllIn
          ? m.phone_bet_all_chips({ amount: figure(amount) })
          : m.phone_bet_chip({ amount: figure(amount) })
      "
      @click="$emit('choose', amount)"
    >
      <StakeChip :amount :chips="betting.game.chips" aria-hidden="true" />
      <b v-if="isAllIn" class="brass-plate">{{ m.phone_bet_all_in() }}</b>
    </button>
  </div>
</template>

<style scoped>
.rack {
  --chip-size: clamp(var(--tap) - 4px, min(18.5vw, 15vh - 42px), 110px);

  display: flex;
  justify-content: space-around;
}
button {
  position: relative;
  padding: 3px;
  border: 2px solid transparent;
  border-radius: 50%;
  transition: transform 80ms;
}
button:enabled:active {
  transform: scale(0.94);
}
[aria-pressed='true'] {
  border-color: var(--brass);
  box-shadow: 0 0 12px rgb(240 208 137 / 45%);
}
:disabled[aria-pressed='false'] {
  opacity: 0.3;
}
b {
  position: absolute;
  inset: auto 12% -2px;
  border-radius: 1em;
  font-size: calc(var(--chip-size) * 0.23);
  white-space: nowrap;
}
@media (orientation: landscape) and (min-width: 480px) {
  .rack {
    --chip-size: clamp(var(--tap) - 4px, 9vw - 10px, 100px);

    margin-bottom: 4vh;
  }
}
</style>
