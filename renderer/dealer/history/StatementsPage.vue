<script setup lang="ts">
import { Diff } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import SearchField from '../controls/SearchField.vue';
import ShowMore from '../controls/ShowMore.vue';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';
import StatementLines from './StatementLines.vue';

defineEmits<{ round: [id: string] }>();

const dialogs = useDialogs();
const search = ref('');
const limit = ref(150);
const { answer } = useAnswer(() => ({ type: 'guests', text: search.value, limit: limit.value }));

// The guest is kept by id, so that an adjustment that changes the ranking keeps their statement.
const picked = ref<string>();
const shown = computed(() => answer.value?.guests.find(({ id }) => id === picked.value));
watch(answer, (now) => (picked.value = (shown.value ?? now?.guests[0])?.id));
</script>

<template>
  <div v-if="answer?.total" class="side-by-side">
    <nav class="picker panel" aria-label="Guests">
      <SearchField v-model="search" label="Find a guest" placeholder="Name or number" />
      <ul>
        <li v-for="{ id, number, name, finalChips } in answer.guests" :key="id">
          <button :aria-current="id === picked" @click="picked = id">
            <b class="one-line">{{ name }}</b>
            <span>{{ figure(finalChips) }}</span>
            <span>Guest {{ number }}</span>
          </button>
        </li>
        <li v-if="answer.matching > answer.guests.length">
          <div><ShowMore v-model="limit" /></div>
        </li>
      </ul>
    </nav>
    <section
      v-if="shown"
      :key="shown.id"
      class="statement panel head-and-body"
      aria-label="Statement"
    >
      <header class="grid-row">
        <h2 class="one-line heading">{{ shown.name }}</h2>
        <p class="quiet">
          Guest {{ shown.number }} · {{ counted(shown.finalChips, 'chip') }}, counting any on the
          felt
        </p>
        <BigButton
          label="Adjust chips"
          :icon="Diff"
          @click="dialogs.open(AdjustDialog, { guest: shown })"
        />
      </header>
      <StatementLines :guest="shown.id" @round="$emit('round', $event)" />
    </section>
    <p v-else class="nothing-yet panel">Nobody by that name.</p>
  </div>
  <p v-else-if="answer" class="nothing-yet panel">
    No guests yet.<br />Each will have a statement of every chip won, lost and given.
  </p>
</template>

<style scoped>
.statement {
  overflow: hidden;
}
header {
  grid-template-columns: minmax(0, auto) 1fr auto;
  gap: 1rem;
  padding: 0.6rem 0.6rem 0.2rem 1.1rem;
  font-size: 1.1rem;
  white-space: nowrap;
}
h2 {
  font-size: 1.5rem;
}
</style>
