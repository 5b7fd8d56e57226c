<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { counted, figure, sentenceCase } from '../../../electron/contract/figures.ts';
import type { RoundLine, RoundStatus } from '../../../electron/contract/history/views.ts';
import { pocketWithColour } from '../../../electron/contract/roulette/words.ts';
import { useAnswer } from '../controls/answer.ts';
import SearchField from '../controls/SearchField.vue';
import ShowMore from '../controls/ShowMore.vue';
import { formatTime } from '../controls/times.ts';
import { parseAmount } from '../../ui/typed-amount.ts';
import { roundName } from './round-name.ts';
import RoundReplay from './RoundReplay.vue';

const STATUS: Record<RoundStatus, string> = {
  settled: '',
  'in-play': 'In play · ',
  void: 'Void · ',
  'taken-back': 'Deal undone · ',
};

/** The crowd comes first, because a long line loses its end. */
function playersWords({ isRoomRound, isSpin, pocket, guests, crowd }: RoundLine): string {
  if (isSpin) {
    const number = pocket === null ? 'Roulette' : sentenceCase(pocketWithColour(pocket));
    return crowd > 0 ? `${number} · ${counted(crowd, 'guest')}` : number;
  }
  if (isRoomRound) return counted(crowd, 'guest');
  return `${crowd > 0 ? `${figure(crowd)} behind · ` : ''}${guests.join(', ')}`;
}

const picked = defineModel<string | null>({ required: true });
const search = ref('');
const limit = ref(50);
const { answer } = useAnswer(() => {
  const number = parseAmount(search.value);
  return {
    type: 'rounds',
    upTo: Number.isSafeInteger(number) && number > 0 ? number : undefined,
    limit: limit.value,
  };
});
const shown = computed(() => picked.value ?? answer.value?.rows[0]?.id);
watch(search, () => (picked.value = null));
</script>

<template>
  <div v-if="answer && shown" class="side-by-side">
    <nav class="picker panel" aria-label="Rounds">
      <SearchField v-model="search" label="Go to round" inputmode="numeric" />
      <ul>
        <li v-for="row in answer.rows" :key="row.id">
          <button :aria-current="row.id === shown" @click="picked = row.id">
            <b class="one-line">{{ roundName(row) }}</b>
            <span>{{ formatTime(row.at) }}</span>
            <span class="one-line across">{{ STATUS[row.status] }}{{ playersWords(row) }}</span>
          </button>
        </li>
        <li v-if="answer.more">
          <div><ShowMore v-model="limit" /></div>
        </li>
      </ul>
    </nav>
    <RoundReplay :key="shown" :round="shown" />
  </div>
  <p v-else-if="answer" class="nothing-yet panel">
    No round has been dealt yet.<br />Each one will be here, card by card.
  </p>
</template>
