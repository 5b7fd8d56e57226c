<script setup lang="ts">
import { useAnswer } from '../controls/answer.ts';
import DeviceList from './DeviceList.vue';
import JobPanel from './JobPanel.vue';

const { answer: page } = useAnswer(() => ({ type: 'staff' }));
</script>

<template>
  <main class="staff screen">
    <template v-if="page">
      <JobPanel :page />
      <DeviceList :devices="page.devices" />
    </template>
  </main>
</template>

<style scoped>
.staff {
  grid-template-columns: 37rem minmax(0, 1fr);
}
</style>
