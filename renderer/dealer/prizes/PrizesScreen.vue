<script setup lang="ts">
import { Laptop } from '@lucide/vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { tableName } from '../../../electron/contract/laptops/views.ts';
import { useAnswer } from '../controls/answer.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import EmptyState from '../controls/EmptyState.vue';
import { usePage } from '../stores/screen.ts';
import AwardsPage from './AwardsPage.vue';
import FinalPage from './FinalPage.vue';
import PodiumPage from './PodiumPage.vue';
import RafflePage from './RafflePage.vue';

defineProps<{ evening: EveningView }>();

const PAGES = {
  final: 'Final table',
  guests: 'Podium',
  teams: 'Team podium',
  raffle: 'Raffle',
  awards: 'Awards',
};

const page = usePage(PAGES, 'guests');
const { answer: giving } = useAnswer(() => ({ type: 'prizes' }));
</script>

<template>
  <main class="prizes screen small-buttons">
    <div v-if="!evening.isMain" class="panel flex-column">
      <EmptyState v-if="evening.live" :icon="Laptop" heading="Prizes are given on the hub">
        That is {{ evening.live.hub }}. This laptop’s projector shows them too.
      </EmptyState>
      <EmptyState v-else :icon="Laptop" heading="Prizes are given on the main laptop">
        This one is {{ tableName(evening.tableNumber) }}. After the last hand, save the evening’s
        file under Settings, Other tables, and merge it there.
      </EmptyState>
    </div>
    <div v-else class="panel flex-column">
      <ChoiceRow v-model="page" label="Prize" :choices="PAGES" />
      <template v-if="giving">
        <RafflePage v-if="page === 'raffle'" class="takes-the-rest" :evening :giving />
        <FinalPage
          v-else-if="page === 'final'"
          class="takes-the-rest"
          :evening
          :result="giving.final"
        />
        <AwardsPage v-else-if="page === 'awards'" class="takes-the-rest" :evening :giving />
        <PodiumPage
          v-else
          :key="page"
          class="takes-the-rest"
          :of="page"
          :evening
          :podium="giving.podiums[page]"
          :donors="giving.donors"
          :by-final="page === 'guests' && giving.final !== null"
        />
      </template>
    </div>
  </main>
</template>

<style scoped>
.prizes {
  --field-height: 2.7rem;
  --field-text: 1.15rem;

  font-size: 1.05rem;
}

.prizes > .panel {
  gap: 0.7rem;
  padding: 0.9rem 1.1rem 1.1rem;
}
</style>
