<script setup lang="ts">
import { computed } from 'vue';
import { useAnswer } from '../controls/answer.ts';

const { answer: requests } = useAnswer(() => ({ type: 'guest-requests' }));
const waiting = computed(() => requests.value?.filter(({ takenBy }) => !takenBy).length ?? 0);
</script>

<template>
  <small v-if="waiting > 0" class="brass-plate" :title="`${waiting} waiting for a cashier`"
    ><span class="unseen">: </span>{{ waiting }}<span class="unseen"> waiting</span></small
  >
</template>

<style scoped>
small {
  min-width: 1.4rem;
  padding: 0 0.35rem 0.05rem;
  border-radius: 1rem;
  font-size: 1rem;
  font-weight: 700;
}
</style>
