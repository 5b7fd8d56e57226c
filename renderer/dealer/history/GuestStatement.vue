<script setup lang="ts">
import { Diff } from '@lucide/vue';
import { ref } from 'vue';
import { counted, figure, signed } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/standings.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { clockTime } from '../controls/times.ts';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';
import ShowMore from './ShowMore.vue';

const { guest } = defineProps<{ guest: Standing }>();
defineEmits<{ round: [id: string] }>();

const dialogs = useDialogs();
const limit = ref(100);
const { answer } = useAnswer(() => ({ type: 'statement', guest: guest.id, limit: limit.value }));
</script>

<template>
  <section class="statement panel" aria-label="Statement">
    <header>
      <h2 class="one-line">{{ guest.name }}</h2>
      <p class="quiet">
        Guest {{ guest.number }} · {{ counted(guest.finalChips, 'chip') }}, counting any on the felt
      </p>
      <BigButton label="Adjust chips" :icon="Diff" @click="dialogs.open(AdjustDialog, { guest })" />
    </header>
    <div v-if="answer" class="lines" tabindex="0">
      <table class="ruled">
        <thead>
          <tr>
            <th class="time">Time</th>
            <th>What happened</th>
            <th class="amount">Change</th>
            <th class="amount">Chips after</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ at, words, roundId, change, balance }, place) in answer.rows" :key="place">
            <td class="time">{{ clockTime(at) }}</td>
            <td>
              <button v-if="roundId" class="link" @click="$emit('round', roundId)">
                {{ words }}
              </button>
              <template v-else>{{ words }}</template>
            </td>
            <td class="amount" :class="{ up: change > 0, down: change < 0 }">
              {{ signed(change) }}
            </td>
            <td class="amount">{{ figure(balance) }}</td>
          </tr>
        </tbody>
      </table>
      <ShowMore v-if="answer.more" v-model="limit" />
    </div>
  </section>
</template>

<style scoped>
.statement {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
}
header {
  display: grid;
  grid-template-columns: minmax(0, auto) 1fr auto;
  align-items: center;
  gap: 1rem;
  padding: 0.6rem 0.6rem 0.2rem 1.1rem;
  font-size: 1.1rem;
  white-space: nowrap;
}
h2 {
  color: var(--brass);
  font-size: 1.5rem;
  font-weight: 600;
}
.lines {
  overflow-y: auto;
}
.link {
  text-decoration: underline dotted var(--brass);
  text-underline-offset: 0.25rem;
}
.up {
  color: var(--brass);
}
.down {
  color: var(--rose);
}
</style>
