<script setup lang="ts">
// The pile is only a picture of the bets gathering: it has a stack for each of the first guests.
import { computed } from 'vue';
import type { Chip } from '../../../electron/contract/table/felt-view.ts';
import ChipStack from '../../ui/ChipStack.vue';
import { useLagging } from '../../ui/lagging.ts';

const { guests, rack, minBet } = defineProps<{
  guests: number;
  rack: readonly Chip[];
  minBet: number;
}>();

const MOST_STACKS = 30;
const GOLDEN_ANGLE = 2.4;

/** Later stacks stand for more and more guests, so that a large room's pile goes on growing. */
const count = useLagging(() => Math.min(MOST_STACKS, guests, Math.ceil(2.5 * Math.sqrt(guests))));
const stacks = computed(() => {
  const chips = rack.filter(({ value }) => value >= minBet).slice(0, 4);
  return Array.from({ length: count.value }, (_, place) => {
    const reach = Math.sqrt(place / MOST_STACKS);
    const top = 50 + 31 * reach * Math.sin(place * GOLDEN_ANGLE);
    const left = 50 + 40 * reach * Math.cos(place * GOLDEN_ANGLE);
    const chip = chips[(place + Math.floor(place / 5)) % chips.length] ?? rack.at(-1);
    return {
      amount: (chip?.value ?? 0) * (2 + ((place * 5) % 4)),
      rack: chip ? [chip] : [],
      style: { top: `${top}%`, left: `${left}%`, zIndex: Math.round(top) },
    };
  });
});
</script>

<template>
  <div class="pile centred">
    <ChipStack v-for="(stack, place) in stacks" :key="place" v-bind="stack" />
    <slot v-if="guests === 0" />
  </div>
</template>

<style scoped>
.pile {
  position: relative;
  border: calc(var(--line) * 1.5) solid var(--brass-line);
  border-radius: 50%;
  background: rgb(0 0 0 / 14%);
  isolation: isolate;
}
svg {
  position: absolute;
  width: 14%;
  translate: -50% -52%;
  animation: placed 320ms ease-out;
}
@keyframes placed {
  from {
    opacity: 0;
    transform: translateY(-7vh) scale(1.4);
  }
}
</style>
