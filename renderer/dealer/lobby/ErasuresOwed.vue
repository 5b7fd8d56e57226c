<script setup lang="ts">
import { computed } from 'vue';
import type { ErasureOwed } from '../../../electron/contract/laptops/views.ts';
import BigButton from '../controls/BigButton.vue';
import { askToConfirm } from '../dialogs/confirm.ts';

const { owed } = defineProps<{ owed: readonly ErasureOwed[] }>();

const laptops = computed(() => [...new Map(owed.map((each) => [each.device, each])).values()]);

const forget = ({ device, name }: ErasureOwed): void =>
  askToConfirm({
    title: `Stop waiting for ${name}?`,
    detail:
      'Do this only if you have erased the evening on that laptop yourself, or it is gone for good.',
    yes: 'Stop waiting',
    no: 'Keep waiting',
    action: { type: 'forget-erasure', device },
  });
</script>

<template>
  <li v-for="laptop in laptops" :key="laptop.device" class="warning-row flex-row spaced">
    <p>
      <b>{{ laptop.name }} still has names that you erased.</b> They go when it is next heard from.
    </p>
    <BigButton label="Stop waiting" @click="forget(laptop)" />
  </li>
</template>

<style scoped>
li {
  padding: 0.6rem 1.2rem;
  border-top: 1px solid var(--night-lit);
}
</style>
