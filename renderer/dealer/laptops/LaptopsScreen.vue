<script setup lang="ts">
import type { LinkState, LiveView } from '../../../electron/contract/laptops/views.ts';
import { useAnswer } from '../controls/answer.ts';
import HubPanel from './HubPanel.vue';
import JoinedPanel from './JoinedPanel.vue';
import LaptopList from './LaptopList.vue';

defineProps<{ live: LiveView; link: LinkState; line: string }>();

const { answer: page } = useAnswer(() => ({ type: 'laptops' }));
</script>

<template>
  <main class="laptops screen">
    <template v-if="page">
      <LaptopList :page :link :line :is-hub="!live.hub" />
      <JoinedPanel v-if="live.hub" :live :link :trouble="page.trouble" />
      <HubPanel v-else :page />
    </template>
  </main>
</template>

<style scoped>
.laptops {
  grid-template-columns: minmax(0, 1fr) 26rem;
}
</style>
