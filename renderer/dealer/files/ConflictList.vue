<script setup lang="ts">
import { counted } from '../../../electron/contract/figures.ts';
import { tableName } from '../../../electron/contract/views/laptops.ts';
import type { Conflict } from '../../../electron/contract/views/tables.ts';
import BigButton from '../controls/BigButton.vue';

defineProps<{ conflicts: readonly Conflict[] }>();
defineEmits<{ choose: [choice: { record: string; together?: true }] }>();
</script>

<template>
  <section class="one-column spaced" aria-label="Where the laptops disagree">
    <h3 class="heading">The laptops disagree. Which is right?</h3>
    <div
      v-for="{ name, number, subject, choices, together } in conflicts"
      :key="choices[0]?.record"
      class="conflict equal-columns"
      role="group"
      :aria-label="`${name}’s ${subject}`"
    >
      <p>
        <b class="one-line item-title">{{ name }}</b>
        <span class="quiet">Guest {{ number }}, {{ subject }}</span>
      </p>
      <BigButton
        v-for="({ record, table, words }, at) in choices"
        :key="record"
        :label="words"
        :note="`${tableName(table)}${at === 0 ? ', in use' : ''}`"
        @click="$emit('choose', { record })"
      />
      <BigButton
        v-if="together && choices[0]"
        :label="counted(together, 'chip')"
        note="Added up"
        @click="$emit('choose', { record: choices[0].record, together: true })"
      />
    </div>
  </section>
</template>

<style scoped>
.conflict {
  align-items: center;
}

p {
  display: grid;
  font-size: 1.1rem;
}
</style>
