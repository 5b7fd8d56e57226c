<script setup lang="ts">
import { useAnswer } from '../controls/answer.ts';
import ConnectionPanel from './ConnectionPanel.vue';
import PlayerList from './PlayerList.vue';

const { answer: page } = useAnswer(() => ({ type: 'phones' }));
</script>

<template>
  <main class="phones screen">
    <template v-if="page">
      <ConnectionPanel :page />
      <PlayerList :page />
    </template>
  </main>
</template>

<style scoped>
.phones {
  grid-template-columns: 41rem minmax(0, 1fr);
}
</style>
