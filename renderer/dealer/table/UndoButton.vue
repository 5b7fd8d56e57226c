<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';

defineProps<{ undo: string | null }>();
const actions = useTableActions();
</script>

<template>
  <BigButton
    class="undo"
    name="undo"
    :icon="Undo2"
    :barred="!undo"
    @click="actions.sendOnce({ type: 'undo' })"
  >
    <span
      ><b>Undo</b><small class="one-line">{{ undo ?? 'Nothing to undo' }}</small></span
    >
  </BigButton>
</template>

<style scoped>
button.undo {
  flex: none;
  justify-content: start;
  text-align: left;
}
span {
  display: grid;
}
b {
  font-weight: 600;
}
small {
  font-size: 0.9rem;
}
:enabled small {
  color: var(--mist);
}
</style>
