<script setup lang="ts">
import { CirclePlus } from '@lucide/vue';
import { useTableActions } from './actions.ts';

defineProps<{ number: number; coming?: string }>();
const actions = useTableActions();
</script>

<template>
  <button class="empty vacancy centred" name="seat-walk-in" @click="actions.openBox(number)">
    <b class="number">Box {{ number }}</b>
    <CirclePlus />
    <b class="item-title">Seat a guest</b>
    <span v-if="coming" class="quiet coming">{{ coming }} is next</span>
    <span v-else class="quiet">Type a name or<br />a guest number</span>
  </button>
</template>

<style scoped>
.empty {
  gap: 0.5rem;
  line-height: 1.3;
}
.number {
  position: absolute;
  top: 0.6rem;
  left: 0.6rem;
  color: var(--brass);
  font-size: 1.05rem;
}
.coming {
  overflow-wrap: anywhere;
}

svg {
  width: 4.4rem;
  color: var(--brass);
  stroke-width: 0.8;
}
</style>
