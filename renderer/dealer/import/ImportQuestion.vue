<script setup lang="ts">
import { computed } from 'vue';
import type {
  ListChoices,
  ListQuestion,
  ListReading,
} from '../../../electron/contract/guest-list/reading.ts';
import BigButton from '../controls/BigButton.vue';
import AnswerTicks from './AnswerTicks.vue';

const { reading, question, choose } = defineProps<{
  reading: ListReading;
  question: ListQuestion;
  busy: boolean;
  choose: (choices: ListChoices) => void;
}>();

const answers = computed(() => reading.columns[question.ticks ?? -1]?.answers ?? []);
const usesTicks = ({ roles }: ListChoices): boolean => roles?.[question.ticks ?? -1] === 'answer';

/** The next question's buttons stand in the same places, and a double tap must not answer that too. */
function answer(choices: ListChoices, { detail }: MouseEvent): void {
  if (detail <= 1) choose(choices);
}
</script>

<template>
  <section class="flex-column small-buttons" aria-label="A question">
    <h3 class="item-title">{{ question.words }}</h3>
    <AnswerTicks
      v-if="question.ticks !== undefined"
      :key="question.ticks"
      :answers
      :column="question.ticks"
      :choose
    />
    <ul v-else class="cells">
      <li v-for="cell in question.cells" :key="cell" class="one-line">{{ cell }}</li>
    </ul>
    <div class="two-columns at-foot">
      <BigButton
        v-for="{ words, choices } in question.options"
        :key="words"
        :class="{ across: usesTicks(choices) || words.length > 24 }"
        :look="usesTicks(choices) ? 'brass' : 'dark'"
        :label="usesTicks(choices) ? 'The ticked ones are coming' : words"
        :barred="busy"
        @click="answer(choices, $event)"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 0.8rem;
  padding: 1rem;
  border: 1px solid var(--brass-line);
  border-radius: 0.75rem;
  background: var(--felt);
}
h3 {
  overflow-wrap: anywhere;
}
.cells {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
.cells li {
  padding: 0.45rem 0.7rem;
  border-radius: 0.25rem;
  background: var(--ivory);
  color: var(--ink);
  font-size: 1.15rem;
}
</style>
