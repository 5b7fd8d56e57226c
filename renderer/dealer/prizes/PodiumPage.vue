<script setup lang="ts">
import { computed } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import type { PrizePlan } from '../../../electron/contract/prizes/plan.ts';
import {
  PLACE_NAMES,
  type Contest,
  type PodiumView,
  type PrizeGiving,
} from '../../../electron/contract/prizes/views.ts';
import FitText from '../../ui/FitText.vue';
import { winnersWords } from '../../ui/sentences.ts';
import { featWords } from '../../ui/prize-words.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { liveFields } from '../controls/choices.ts';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSteps } from '../running-order/steps.ts';
import { askToWithdraw, changePlan } from './plan.ts';
import PrizeFields from './PrizeFields.vue';

const {
  of: contest,
  podium,
  evening,
} = defineProps<{
  of: Contest;
  podium: PodiumView;
  byFinal: boolean;
  donors: PrizeGiving['donors'];
  evening: EveningView;
}>();

const RANKINGS = { chips: 'Final chips', gain: 'Net gain' };
const TEAM_RANKINGS = { total: 'Total', average: 'Average' };

const client = useClient();
const plan = liveFields<Pick<PrizePlan, 'rankBy' | 'teamsBy'>>(() => evening.plan, changePlan);
const scene = contest === 'guests' ? 'podium' : 'team-podium';
const rows = computed(() =>
  PLACE_NAMES.map((words, index) => {
    const found = podium.steps.findIndex(({ place }) => place === index + 1);
    const shown = found >= 0 && podium.steps.length - found <= (podium.revealed ?? 0);
    return { words, at: index, step: podium.steps[found], shown };
  }),
);
const next = computed(() =>
  podium.revealed === null ? undefined : podium.steps.at(-1 - podium.revealed),
);

const steps = useSteps();
</script>

<template>
  <section class="flex-column spaced" :aria-label="contest === 'guests' ? 'Podium' : 'Team podium'">
    <p v-if="byFinal" class="quiet">These places are the final table’s.</p>
    <header v-else class="grid-row">
      <ChoiceRow
        v-if="contest === 'guests'"
        v-model="plan.rankBy"
        label="Rank by"
        :choices="RANKINGS"
      />
      <ChoiceRow v-else v-model="plan.teamsBy" label="Rank teams by" :choices="TEAM_RANKINGS" />
      <p class="quiet">
        {{
          contest === 'guests'
            ? 'Net gain leaves out starting chips, top-ups and adjustments, so the biggest donor need not win. The leaderboard follows this too.'
            : 'An average is fair to a small team. Either way, only members who turned up are counted.'
        }}
      </p>
    </header>
    <ol class="takes-the-rest">
      <li
        v-for="{ words, at, step, shown } in rows"
        :key="at"
        class="grid-row"
        :class="{ shown }"
        :aria-label="`${words} place`"
      >
        <b class="medal">{{ at + 1 }}</b>
        <div>
          <h3>
            <FitText
              :text="step ? winnersWords(step) : podium.steps.length > 0 ? 'Nobody' : 'Nobody yet'"
              :lines="2"
              :floor="0.6"
              whole
            />
          </h3>
          <p v-if="step" class="quiet">
            {{ featWords(step.feat) }}{{ shown ? ' · On the projector' : '' }}
          </p>
        </div>
        <PrizeFields
          :label="`${words} prize`"
          :of="contest"
          :place="at + 1"
          :plan="evening.plan"
          :donors
        />
      </li>
    </ol>
    <RefusalLine
      :message="
        podium.stale
          ? 'The standings have changed since this podium was opened. Withdraw it and open it again to use them.'
          : null
      "
    />
    <footer>
      <BigButton
        v-if="podium.revealed !== null"
        label="Withdraw"
        note="Takes the places back"
        @click="askToWithdraw('the podium', { type: 'withdraw-podium', of: contest })"
      />
      <BigButton
        v-if="podium.revealed === null"
        class="main"
        look="brass"
        label="Open the podium"
        note="Empty steps first: you reveal each place"
        :barred="podium.steps.length === 0 || steps.waiting"
        @click="steps.openPodium(contest)"
      />
      <BigButton
        v-else-if="next"
        class="main"
        look="brass"
        :label="`Reveal ${PLACE_NAMES[next.place - 1]?.toLowerCase()} place`"
        :barred="steps.waiting"
        @click="steps.reveal(contest, next.place)"
      />
      <BigButton
        v-else
        class="main"
        label="Show it again"
        :barred="evening.show.scene === scene"
        @click="client.changeShow({ scene })"
      />
    </footer>
  </section>
</template>

<style scoped>
header {
  grid-template-columns: 17rem minmax(0, 1fr);
  gap: 1rem;
  margin-top: 0.3rem;
  line-height: 1.3;
}

ol {
  display: grid;
  grid-auto-rows: minmax(0, 6.8rem);
  gap: 0.5rem;
}

li {
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 1rem;
  padding: 0 1rem;
  border-radius: 0.6rem;
  background: var(--night-lit);
  font-size: 1.2rem;
}

.medal {
  align-content: center;
  width: 3.4rem;
  height: 3.4rem;
  border: 0.125rem solid var(--brass-line);
  border-radius: 50%;
  color: var(--brass);
  font-size: 1.9rem;
  text-align: center;
}

.shown {
  background: var(--felt);
}

.shown .medal {
  background: var(--brass-plate);
  color: var(--ink);
}

h3 {
  font-size: 1.7rem;
  line-height: 1.05;
}

footer {
  --button-height: 4rem;
  --button-padding: 1.2rem;

  display: flex;
}

.main {
  --button-text: 1.5rem;

  width: 24rem;
  margin-left: auto;
}
</style>
