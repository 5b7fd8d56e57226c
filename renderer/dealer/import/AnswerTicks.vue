<script setup lang="ts">
import { reactive, watchEffect } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { ListAnswer, ListChoices } from '../../../electron/contract/guest-list/reading.ts';
import TickBox from '../controls/TickBox.vue';

const { answers, column, choose } = defineProps<{
  answers: readonly ListAnswer[];
  column: number;
  choose: (choices: ListChoices) => void;
}>();

/** Ticks are kept ahead of the next reading, so that a second quick tick does not undo the first. */
const away = reactive(new Set<string>());
watchEffect(() =>
  answers.forEach(({ value, coming }) => (coming ? away.delete(value) : away.add(value))),
);

function tick(value: string): void {
  if (!away.delete(value)) away.add(value);
  choose({ away: { [column]: [...away] } });
}
</script>

<template>
  <ul class="panel long-list" aria-label="Is coming">
    <li v-for="answer in answers" :key="answer.value">
      <TickBox
        :label="answer.value || 'No answer'"
        :model-value="!away.has(answer.value)"
        @update:model-value="tick(answer.value)"
      >
        <b class="one-line">{{ answer.value || 'No answer' }}</b>
        <span class="quiet"
          >{{ figure(answer.count) }} {{ !away.has(answer.value) ? 'coming' : 'not coming' }}</span
        >
      </TickBox>
    </li>
  </ul>
</template>

<style scoped>
b {
  flex: 1;
  font-weight: 600;
}
span {
  white-space: nowrap;
}
</style>
