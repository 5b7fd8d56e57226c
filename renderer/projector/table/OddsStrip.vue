<script setup lang="ts">
import { computed } from 'vue';
import type { Voting } from '../../../electron/contract/crowd/views.ts';
import type { Move } from '../../../electron/contract/table/controls.ts';
import type { AdviceView } from '../../../electron/contract/table/odds.ts';
import FitText from '../../ui/FitText.vue';
import { percent } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { bold } from '../bold.ts';
import BoldInputs from '../BoldInputs.vue';

const { advice, voting } = defineProps<{ advice: AdviceView | null; voting: Voting | null }>();

/** A chance is shown as 0% or 100% only if it is certain. */
function chanceWords(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 1e-9) return `<${percent(1)}`;
  return whole === 100 && chance < 1 - 1e-9 ? `>${percent(99)}` : percent(whole);
}

const moveWords = (move: Move): string => bold(m.common_move({ move }));

const middle = computed(() => {
  if (voting?.tally) {
    const [share, move] = [bold(percent(voting.tally.percent)), moveWords(voting.tally.move)];
    return { words: m.projector_odds_vote({ share, move }), class: 'hint vote brass-plate' };
  }
  if (voting?.verdict) {
    const { box, best } = voting.verdict;
    return { words: m.projector_odds_best_was({ box, move: moveWords(best) }) };
  }
  return (
    advice?.hint && {
      words: m.projector_odds_best({ move: moveWords(advice.hint) }),
      class: 'hint brass-plate',
    }
  );
});
</script>

<template>
  <section class="strip night-plate" :aria-label="m.projector_odds_label()">
    <FitText :floor="0.55">
      <BoldInputs
        v-if="advice?.chances"
        :words="m.projector_odds_bust({ chance: bold(chanceWords(advice.chances.bust)) })"
      />
      <BoldInputs v-if="middle" v-bind="middle" />
      <BoldInputs
        v-if="advice?.chances"
        :words="m.projector_odds_win({ chance: bold(chanceWords(advice.chances.win)) })"
      />
    </FitText>
  </section>
</template>

<style scoped>
.strip {
  width: max-content;
  max-width: 97vw;
  min-width: 72vh;
  overflow: hidden;
  border-radius: 4vh;
  font-size: var(--strip-size);
  animation: fade-in 250ms;
}

.strip .fit {
  display: flex;
}

.fit > span {
  flex: 1;
  padding: 0 0.8em 0.1em;
  text-align: center;
}

.strip :deep(b) {
  margin-left: 0.2em;
  color: var(--brass);
  font-size: 1.25em;
}

.hint {
  font-weight: 600;
}

.vote:only-child {
  font-size: 1.25em;
}

.strip .hint :deep(b) {
  color: inherit;
}
</style>
