<script setup lang="ts">
// All seven boxes are here at a glance, each with its total.
import type { PhoneBox } from '../../../../electron/contract/crowd/phone-views.ts';
import { m } from '../../../ui/messages.ts';
import FitText from '../../../ui/FitText.vue';

defineProps<{ boxes: readonly PhoneBox[]; shown: number | null; staked: number | null }>();

function totalsOf({ hands }: PhoneBox): string {
  const dealt = hands.filter(({ cards }) => cards.length > 0);
  if (dealt.length > 1) return `×${dealt.length}`;
  if (!dealt[0]) return '–';
  return dealt[0].bust ? m.phone_watch_box_bust() : String(dealt[0].total);
}
</script>

<template>
  <ol class="strip" :aria-label="m.phone_watch_boxes()">
    <li
      v-for="box in boxes"
      :key="box.number"
      :class="{
        'brass-plate': box.number === shown,
        staked: box.number === staked,
        idle: box.hands.length === 0,
      }"
    >
      <small><FitText :text="m.phone_play_box({ number: box.number })" /></small>
      <b><FitText :text="totalsOf(box)" /></b>
    </li>
  </ol>
</template>

<style scoped>
.strip {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 3px;
  font-size: min(1em, 4.8vw);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.2em 0;
  border: 1px solid var(--brass-faint);
  border-radius: 0.45em;
  line-height: 1.05;
  text-align: center;
  white-space: nowrap;
}
li:not(.brass-plate) {
  background: var(--night);
}
li.idle {
  background: none;
  color: var(--mist);
}
small {
  font-size: max(0.66em, min(11px, 3.4vw));
}
.staked {
  box-shadow: 0 0 0 1.5px var(--ivory);
}
@media (orientation: landscape) and (min-width: 480px) {
  .strip {
    font-size: min(1em, 2.4vw);
  }
}
@media (max-width: 279px) {
  .strip {
    display: none;
  }
}
</style>
