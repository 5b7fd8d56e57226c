<script setup lang="ts">
import type { ChipsByPlace, Place } from '../../../electron/contract/roulette/rules.ts';
import type { Chip } from '../../../electron/contract/table/felt-view.ts';
import FitText from '../../ui/FitText.vue';
import StakeChip from '../play/felt/StakeChip.vue';
import { feltWords, outsideLabel } from './words.ts';

defineProps<{
  bets: readonly Place[];
  places: ChipsByPlace;
  chips: readonly Chip[];
  aim: Place | null;
}>();
</script>

<template>
  <div class="outside">
    <button
      v-for="place in bets"
      :key="place"
      class="flex-column"
      :class="[place, { lit: place === aim }]"
      :data-place="place"
      :aria-label="outsideLabel(place, places[place])"
    >
      <b><FitText :text="feltWords(place)[0]" /></b>{{ ' ' }}
      <StakeChip v-if="places[place]" :amount="places[place]" :chips aria-hidden="true" />
      <small v-else><FitText :text="feltWords(place)[1]" /></small>
    </button>
  </div>
</template>

<style scoped>
.outside {
  display: flex;
}
button {
  flex: 1 1 0;
  align-items: center;
  justify-content: center;
  border: 0.5px solid var(--brass-line);
  outline-offset: -3px;
  background: rgb(0 0 0 / 16%);
  line-height: 1.1;
  white-space: nowrap;
  touch-action: none;
}
b,
small {
  width: 100%;
  padding: 0 2px;
}
small {
  color: var(--mist);
  font-size: max(11px, 0.72em);
}
.red,
.black {
  flex-grow: 1.35;
  font-size: 1.15em;
}
.red {
  background: var(--red);
}
.black {
  background: var(--ink);
}
.red small {
  color: inherit;
}
.lit {
  background: var(--brass-plate);
}
.lit > * {
  color: var(--ink);
}
</style>
