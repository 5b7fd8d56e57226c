<script setup lang="ts">
import { computed } from 'vue';
import type { ErasureOwed } from '../../../electron/contract/laptops/views.ts';
import BigButton from '../controls/BigButton.vue';
import ConfirmDialog from '../dialogs/ConfirmDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { owed } = defineProps<{ owed: readonly ErasureOwed[] }>();

const laptops = computed(() => [...new Map(owed.map((each) => [each.device, each])).values()]);

const forget = ({ device, name }: ErasureOwed): void =>
  useDialogs().open(ConfirmDialog, {
    title: `Stop waiting for ${name}?`,
    detail:
      'Do this only if you have erased the evening on that laptop yourself, or it is gone for good.',
    yes: 'Stop waiting',
    no: 'Keep waiting',
    action: { type: 'forget-erasure', device },
    grave: true,
  });
</script>

<template>
  <li v-for="laptop in laptops" :key="laptop.device" class="flex-row spaced">
    <p class="rose-text">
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
p {
  flex: 1;
  font-size: 1.05rem;
}
button {
  flex: none;
  padding-inline: 0.9rem;
}
</style>
