<script setup lang="ts">
import { Crown } from '@lucide/vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import type { FinalPlace } from '../../../electron/contract/prizes/views.ts';
import { finalHandWords } from '../../ui/hand-words.ts';
import { tieBreakWords } from '../../ui/prize-words.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import EmptyState from '../controls/EmptyState.vue';
import { askToConfirm } from '../dialogs/confirm.ts';
import FinalLineUp from './FinalLineUp.vue';

const { evening } = defineProps<{ evening: EveningView; result: readonly FinalPlace[] | null }>();

const { answer: offered } = useAnswer(() => ({ type: 'final-line-up' }));

function askToDrop(): void {
  const playing = Boolean(evening.felt?.final);
  askToConfirm({
    title: playing ? 'Abandon the final table?' : 'Set this result aside?',
    detail:
      'It will count for nothing, and cannot be brought back. The evening’s own chips are as they were.',
    yes: playing ? 'Abandon it' : 'Set it aside',
    no: 'Keep it',
    action: { type: 'drop-final' },
  });
}
</script>

<template>
  <EmptyState v-if="evening.felt?.final" :icon="Crown" heading="The final is being played">
    {{ finalHandWords(evening.felt.final) }}. Deal it from the Table screen.
    <template #action><BigButton label="Abandon the final" @click="askToDrop" /></template>
  </EmptyState>
  <section v-else-if="result" class="result" aria-label="The final table’s result">
    <table class="ruled">
      <thead>
        <tr>
          <th class="time">Place</th>
          <th>Finalist</th>
          <th class="amount">Chips in the final</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, place, name, chips, decidedBy } in result" :key="id">
          <td>{{ place }}</td>
          <td>
            <p class="one-line">
              {{ name }}
              <small v-if="decidedBy" class="quiet">{{ tieBreakWords(decidedBy) }}</small>
            </p>
          </td>
          <td class="amount">{{ counted(chips, 'chip') }}</td>
        </tr>
      </tbody>
    </table>
    <footer class="spread-row">
      <p class="quiet">The podium and the exports follow this result.</p>
      <BigButton label="Set it aside" @click="askToDrop" />
    </footer>
  </section>
  <FinalLineUp v-else-if="offered" :evening :offered />
</template>

<style scoped>
.result {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  align-items: start;
}
</style>
