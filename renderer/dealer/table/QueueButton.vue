<script setup lang="ts">
import type { QueueControls } from '../../../electron/contract/table/controls.ts';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';

defineProps<{ queue: QueueControls }>();
const actions = useTableActions();
</script>

<template>
  <BigButton
    v-if="queue.changes.length"
    look="ivory"
    label="Change"
    note="over"
    @click="actions.sendOnce({ type: 'change-over' })"
  />
  <BigButton
    v-else
    label="Queue"
    :note="`${queue.waiting.length} waiting`"
    @click="actions.openQueue()"
  />
</template>
