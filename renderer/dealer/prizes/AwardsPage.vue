<script setup lang="ts">
import { computed } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { AWARD_NAMES, AWARDS, type PrizeGiving } from '../../../electron/contract/prizes/views.ts';
import { AWARD_ICONS } from '../../ui/award-icons.ts';
import { winnersWords } from '../../ui/sentences.ts';
import { featWords } from '../../ui/prize-words.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { useSteps } from '../running-order/steps.ts';
import { askToWithdraw } from './plan.ts';
import PrizeFields from './PrizeFields.vue';

const { giving, evening } = defineProps<{ evening: EveningView; giving: PrizeGiving }>();

const client = useClient();
const steps = useSteps();
const { answer } = useAnswer(() => ({ type: 'awards' }));
const rows = computed(() =>
  AWARDS.filter((kind) => kind !== 'crowd' || evening.hasCrowd).map((kind) => {
    const given = giving.awarded.find((each) => each.kind === kind);
    return { kind, given, award: given ?? answer.value?.find((each) => each.kind === kind) };
  }),
);
</script>

<template>
  <section aria-label="Awards">
    <p class="quiet">
      From every finished round, at every table merged so far. A tie is shared. The running order
      gives those that have a prize.
    </p>
    <ul class="one-column spaced" :class="{ four: rows.length > 3 }">
      <li
        v-for="({ kind, given, award }, index) in rows"
        :key="kind"
        class="grid-row"
        :aria-label="AWARD_NAMES[kind]"
      >
        <component :is="AWARD_ICONS[kind]" class="large-icon" />
        <div>
          <p class="display">{{ AWARD_NAMES[kind] }}</p>
          <h3 class="one-line">
            {{ award ? winnersWords(award) : answer ? 'Nobody yet' : 'Looking…' }}
          </h3>
          <p class="quiet">{{ award && featWords(award.feat) }}</p>
        </div>
        <PrizeFields
          :label="`Prize for ${AWARD_NAMES[kind].toLowerCase()}`"
          of="awards"
          :place="index + 1"
          :plan="evening.plan"
          :donors="giving.donors"
        />
        <template v-if="given">
          <BigButton
            label="Withdraw"
            @click="askToWithdraw(`“${AWARD_NAMES[kind]}”`, { type: 'withdraw-award', kind })"
          />
          <BigButton label="Show it again" @click="client.send({ type: 'show-award', kind })" />
        </template>
        <BigButton
          v-else
          label="Award it"
          look="brass"
          :barred="!award || steps.waiting"
          @click="steps.award(kind)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  margin-top: 0.8rem;
}

li {
  --button-height: 4rem;
  --button-text: 1.25rem;
  --button-padding: 1.2rem;

  grid-template-columns: auto minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 1.2rem;
  height: 8.4rem;
  padding: 0 1.2rem;
  border-radius: 0.6rem;
  background: var(--night-lit);
  font-size: 1.2rem;
}

.four li {
  height: 6.3rem;
}

h3 {
  margin: 0.2rem 0;
  font-size: 1.8rem;
}
</style>
