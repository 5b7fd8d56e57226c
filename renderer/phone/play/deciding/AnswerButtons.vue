<script setup lang="ts">
import { computed } from 'vue';
import type { OwnQuestion } from '../../../../electron/contract/crowd/phone-views.ts';
import type { Answer } from '../../../../electron/contract/room-round/requests.ts';
import { figure, signed } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';

type Option = OwnQuestion['options'][number];

const { question, bet } = defineProps<{
  question: OwnQuestion;
  bet: number;
  given: Answer | null;
}>();
defineEmits<{ answer: [answer: Answer] }>();

const ORDER: readonly Answer[] = ['hit', 'stand', 'double', 'split', 'surrender'];

const isUsual = ({ answer }: Option): boolean => ['hit', 'stand', 'decline'].includes(answer);

/** A move that is barred keeps its place and says why, unless nobody at this table may ever make it. */
const rows = computed(() => {
  if (question.kind === 'insurance')
    return [
      question.options.filter(
        ({ answer, bar }) => bar === null || (answer === 'insure' && bar === 'too-few-chips'),
      ),
    ];
  const offered = question.options
    .filter(({ bar }) => bar !== 'not-at-this-table')
    .sort((a, b) => ORDER.indexOf(a.answer) - ORDER.indexOf(b.answer));
  return [offered.filter(isUsual), offered.filter((option) => !isUsual(option))];
});

const nameOf = (answer: Answer): string =>
  answer === 'insure' || answer === 'even-money' || answer === 'decline'
    ? m.phone_decide_insurance_answer({ answer })
    : m.common_move({ move: answer });

function noteFor({ answer, cost, bar }: Option): string {
  if (bar) return m.phone_decide_bar({ bar });
  if (answer === 'insure') return m.phone_decide_insurance_costs({ cost: figure(cost) });
  if (answer === 'even-money') return m.phone_decide_sure_win({ win: signed(bet) });
  if (answer === 'surrender') return m.phone_decide_half_back();
  return cost > 0 ? m.phone_decide_costs({ cost: figure(cost) }) : '';
}
</script>

<template>
  <div
    class="answers flex-column"
    :class="question.kind"
    role="group"
    :aria-label="m.phone_decide_choices()"
  >
    <div
      v-for="(row, index) in rows"
      :key="index"
      class="side-by-side"
      :class="{ first: index === 0 }"
    >
      <button
        v-for="option in row"
        :key="option.answer"
        class="button"
        :class="{ main: index === 0 }"
        :disabled="option.bar !== null || given !== null"
        :aria-pressed="option.answer === given"
        @click="$emit('answer', option.answer)"
      >
        <span>{{ nameOf(option.answer) }}</span>
        <small v-if="noteFor(option)">{{ noteFor(option) }}</small>
      </button>
    </div>
  </div>
</template>

<style scoped>
.answers {
  gap: var(--gap);
}
.button {
  padding: 0.2em 0.3em;
}
span {
  font-size: 1.2em;
}
.first .button {
  min-height: clamp(60px, 12.5vh, 140px);
}
.move .first span {
  font-size: 1.8em;
}
@media (orientation: landscape) and (min-width: 480px) {
  .first .button {
    min-height: clamp(60px, 30vh, 180px);
  }
}
</style>
