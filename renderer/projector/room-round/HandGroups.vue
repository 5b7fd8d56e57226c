<script setup lang="ts">
import { computed } from 'vue';
import type { HandGroup } from '../../../electron/contract/room-round/views.ts';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import { groupWords, isStillPlaying, toneOfGroup } from './group-words.ts';

const { groups } = defineProps<{ groups: readonly HandGroup[] }>();

const MOST_IN_ONE_ROW = 4;
const MOST_PLATES = 10;

/** When there are too many groups, the smallest that have finished share the last plate. */
const shown = computed(() => {
  if (groups.length <= MOST_PLATES) return groups;
  const kept = groups
    .toSorted(
      (a, b) => Number(isStillPlaying(b)) - Number(isStillPlaying(a)) || b.guests - a.guests,
    )
    .slice(0, MOST_PLATES - 1);
  return groups.filter((group) => kept.includes(group));
});
const otherGuests = computed(() =>
  groups.reduce((sum, group) => sum + (shown.value.includes(group) ? 0 : group.guests), 0),
);
const plates = computed(() => Math.min(groups.length, MOST_PLATES));
const rows = computed(() => (plates.value > MOST_IN_ONE_ROW ? 2 : 1));
</script>

<template>
  <ul
    class="groups"
    :class="{ 'two-rows': rows === 2, few: plates < 3 }"
    :style="{ '--columns': Math.ceil(plates / rows) }"
    :aria-label="m.projector_room_hands()"
  >
    <li
      v-for="group in shown"
      :key="`${plates} ${group.position}  ${group.totals}`"
      class="group centred-row"
      :class="[toneOfGroup(group), { split: group.totals.length > 1 }]"
    >
      <b class="total">
        <span v-for="(total, hand) in group.totals" :key="hand">{{ total }}</span>
      </b>
      <p class="shrinks">
        <strong><FitText :text="groupWords(group)" :floor="0.55" /></strong>
        <FitText :text="m.common_guests({ count: group.guests })" />
      </p>
    </li>
    <li v-if="otherGuests > 0" class="group plain centred-row">
      <p class="shrinks">
        <strong><FitText :text="m.projector_room_other_hands()" /></strong>
        <FitText :text="m.common_guests({ count: otherGuests })" />
      </p>
    </li>
  </ul>
</template>

<style scoped src="../table/tones.css" />
<style scoped>
.groups {
  --gap: 1.4vw;
  --total-size: 9vh;

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.8vh var(--gap);
  font-size: min(4.4vh, 2.7vw);
}
.group {
  gap: 0.45em;
  width: min(50vh, (100% + var(--gap)) / var(--columns) - var(--gap) - 1px);
  padding: 0 0.3em;
  border-radius: 1.6vh;
  box-shadow: 0 0.5vh 1.2vh rgb(0 0 0 / 35%);
  line-height: 1.16;
  animation: fade-in 250ms;
}
.to-play {
  --total-size: 11vh;

  background: var(--brass-plate);
}
.few {
  --total-size: 11vh;

  font-size: 4.8vh;
}
.two-rows {
  --gap: 0.6vw;

  font-size: 3.2vh;
}
.two-rows .group {
  --total-size: 6vh;

  height: calc(50% - 0.4vh);
  border-radius: 1.2vh;
}
.total {
  display: flex;
  flex: none;
  padding-bottom: 0.06em;
  font-size: var(--total-size);
  line-height: 1;
}
/* A split's two totals stand one above the other, or side by side where a plate is too low for that. */
.split .total {
  flex-direction: column;
  font-size: 6.4vh;
  text-align: center;
}
.two-rows .split .total {
  flex-direction: row;
  font-size: 4.5vh;
}
.two-rows .split span + span::before {
  content: '·';
}
</style>
