<script setup lang="ts">
import type { Arrivals } from '../../../electron/contract/door/views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import ShowMore from '../controls/ShowMore.vue';

defineProps<{ arrivals: Arrivals }>();
const emit = defineEmits<{ pick: [guest: string] }>();
const limit = defineModel<number>('limit', { required: true });

/** The list closes up, so the second half of a double tap would let the next guest in. */
function pick(guest: string, { detail }: MouseEvent): void {
  if (detail <= 1) emit('pick', guest);
}
</script>

<template>
  <section v-if="arrivals.toCome.length > 0" class="flex-column" aria-label="Not here yet">
    <h3 class="heading underlined">Not here yet: {{ figure(arrivals.total - arrivals.here) }}</h3>
    <ul class="scrolls">
      <li v-for="{ id, number, name, team } in arrivals.toCome" :key="id">
        <button class="grid-row spaced quiet" @click="pick(id, $event)">
          <span>{{ number }}</span>
          <b class="one-line item-title">{{ name }}</b>
          <span class="one-line">{{ teamWords(team) }}</span>
        </button>
      </li>
      <li v-if="arrivals.total - arrivals.here > limit"><ShowMore v-model="limit" /></li>
    </ul>
  </section>
  <p v-else class="nothing-yet">
    {{
      arrivals.total > 0 ? 'Everybody is here.' : 'There is no list, so add guests as they come.'
    }}
  </p>
</template>

<style scoped>
section {
  min-height: 0;
}
h3 {
  padding: 0.2rem 0.6rem 0.4rem;
}
li > button {
  grid-template-columns: minmax(2.4rem, auto) minmax(0, 1fr) fit-content(9rem);
  width: 100%;
  height: 2.7rem;
  padding: 0 0.6rem;
  border-radius: 0.5rem;
  outline-offset: -0.2rem;
  font-size: 1.05rem;
  text-align: left;
}
li > button:hover {
  background: var(--night-lit);
}
</style>
