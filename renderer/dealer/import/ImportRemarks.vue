<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { ref } from 'vue';
import { counted, figure } from '../../../electron/contract/figures.ts';
import type { ListChoices, ListReading } from '../../../electron/contract/guest-list/reading.ts';
import BigButton from '../controls/BigButton.vue';
import EmptyState from '../controls/EmptyState.vue';
import TickBox from '../controls/TickBox.vue';

defineProps<{ reading: ListReading; choose: (choices: ListChoices) => void }>();

const PAGE = 100;
const shown = ref(PAGE);
</script>

<template>
  <section v-if="reading.remarks.length > 0" class="panel flex-column" aria-label="Needs a look">
    <h3 class="heading underlined">Needs a look: {{ figure(reading.remarks.length) }}</h3>
    <ul class="long-list ruled-list">
      <li v-for="remark in reading.remarks.slice(0, shown)" :key="remark.key">
        <p>{{ remark.words }}</p>
        <TickBox
          v-if="remark.fix"
          :label="remark.fix"
          :model-value="remark.ticked"
          @update:model-value="choose({ fixes: { [remark.key]: $event } })"
        >
          {{ remark.fix }}
        </TickBox>
      </li>
      <li v-if="reading.remarks.length > shown" class="small-buttons">
        <BigButton label="Show more" @click="shown += PAGE" />
      </li>
    </ul>
  </section>
  <EmptyState
    v-else
    class="panel"
    :icon="CircleCheck"
    :heading="`${counted(reading.guests.length, 'guest')} found`"
  >
    Nothing needs a look.
  </EmptyState>
</template>

<style scoped>
h3 {
  padding: 0.7rem 0.8rem;
}
p {
  padding: 0.6rem 0.8rem;
  overflow-wrap: anywhere;
}
p:not(:last-child) {
  padding-bottom: 0;
}
</style>
