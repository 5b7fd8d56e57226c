<script setup lang="ts">
// This takes the chips' place while the ball is rolling. It has no number but the one that the dealer keys.
import { LoaderPinwheel } from '@lucide/vue';
import { colourOf, type Pocket } from '../../../../electron/contract/roulette/rules.ts';

defineProps<{ isRealWheel: boolean; keyed: string; pocket: Pocket | null }>();
</script>

<template>
  <section class="panel centred spaced" role="status">
    <template v-if="isRealWheel">
      <b class="number centred" :class="pocket !== null && colourOf(pocket)">{{ keyed || '?' }}</b>
      <b class="item-title">{{
        keyed ? (pocket === null ? 'No such number' : 'Is that right?') : 'Which number?'
      }}</b>
      <p class="quiet">Press it on the layout, or type it. Then confirm.</p>
    </template>
    <template v-else>
      <LoaderPinwheel class="large-icon" />
      <b class="item-title">The ball is rolling</b>
      <p class="quiet">The number shows here once the room has seen it.</p>
    </template>
  </section>
</template>

<style scoped src="../../../ui/roulette/pockets.css" />
<style scoped>
section {
  padding: 0 1rem;
  font-size: 1.1rem;
  text-align: center;
}
.large-icon {
  width: 6rem;
  stroke-width: 0.7;
}
.number {
  width: 7.5rem;
  height: 7.5rem;
  border: 0.15rem solid var(--brass);
  border-radius: 50%;
  font-size: 4.2rem;
}
</style>
