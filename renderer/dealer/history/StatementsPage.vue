<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import { useAnswer } from '../controls/answer.ts';
import SearchField from '../controls/SearchField.vue';
import ShowMore from '../controls/ShowMore.vue';
import GuestStatement from './GuestStatement.vue';

defineEmits<{ round: [id: string] }>();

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
    <GuestStatement v-if="shown" :key="shown.id" :guest="shown" @round="$emit('round', $event)" />
    <p v-else class="nothing-yet panel">Nobody by that name.</p>
  </div>
  <p v-else-if="answer" class="nothing-yet panel">
    No guests yet.<br />Each will have a statement of every chip won, lost and given.
  </p>
</template>
