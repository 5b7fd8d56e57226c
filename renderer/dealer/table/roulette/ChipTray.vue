<script setup lang="ts">
import { computed } from 'vue';
import { figure } from '../../../../electron/contract/figures.ts';
import { stakedOn } from '../../../../electron/contract/roulette/rules.ts';
import type { RouletteControls } from '../../../../electron/contract/roulette/views.ts';
import { placeWords } from '../../../../electron/contract/roulette/words.ts';
import ChipFace from '../../../ui/ChipFace.vue';
import FitText from '../../../ui/FitText.vue';
import BigButton from '../../controls/BigButton.vue';
import { CHIP_KEYS } from '../keyboard.ts';
import { aimWords } from './bet-lines.ts';
import type { Croupier } from './croupier.ts';

const { roulette, croupier } = defineProps<{ roulette: RouletteControls; croupier: Croupier }>();

const box = computed(() => roulette.boxes[(croupier.box.value ?? 0) - 1] ?? null);
const lines = computed((): [main: string, aside: string] => {
  const [place, typed, chip] = [croupier.aim.value, croupier.typed.value, croupier.chip.value];
  const aimed =
    place !== null && chip && aimWords(roulette.spin.rules, box.value, place, chip.value);
  if (typed !== null) return [`${typed}_`, aimed || 'Such as 17, 17-20, red or d2'];
  if (aimed) return [placeWords(place), aimed];
  return box.value
    ? [`Chips for box ${croupier.box.value}`, 'Press the layout, or N to type']
    : ['Nobody is seated', 'Press a box to seat a guest'];
});
</script>

<template>
  <section class="tray two-columns" aria-label="The next chip">
    <p class="across inset one-column" role="status">
      <b><FitText :text="lines[0]" /></b>
      <FitText class="quiet" :text="lines[1]" />
    </p>
    <BigButton
      v-for="(chip, place) in roulette.chips"
      :key="chip.value"
      class="chip"
      :look="chip.value === croupier.chip.value?.value ? 'ivory' : 'dark'"
      :aria-pressed="chip.value === croupier.chip.value?.value"
      :hint="CHIP_KEYS[place]?.toUpperCase()"
      @click="croupier.pickChip(place)"
    >
      <span class="unseen">Chip of {{ figure(chip.value) }}</span>
      <svg viewBox="-50 -50 100 100" aria-hidden="true"><ChipFace :chip /></svg>
    </BigButton>
    <BigButton
      class="across clear"
      label="Clear this box"
      :barred="!box || stakedOn(box.places) === 0"
      @click="croupier.clearBox()"
    />
  </section>
</template>

<style scoped>
.tray {
  --button-height: 100%;
  --button-padding: 0;

  grid-template-rows: repeat(3, minmax(0, 1fr)) minmax(0, 0.8fr);
  gap: 0.35rem;
}
p {
  align-content: center;
  padding: 0 0.5rem;
  background: var(--night);
  font-size: 1.05rem;
  text-align: center;
}
b {
  font-size: 1.55rem;
  font-weight: 600;
}
svg {
  width: 3.7rem;
}
.clear {
  grid-row: 4;
}
</style>
