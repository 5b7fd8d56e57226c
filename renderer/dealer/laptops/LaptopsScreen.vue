<script setup lang="ts">
import { computed } from 'vue';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import HubPanel from './HubPanel.vue';
import JoinedPanel from './JoinedPanel.vue';
import LaptopList from './LaptopList.vue';

const client = useClient();
const live = computed(() => client.evening?.live);
const link = computed(() => client.view?.status.link ?? 'cut-off');
const line = computed(() => client.view?.status.linkLine?.words ?? '');
const { answer: page } = useAnswer(() => ({ type: 'laptops' }));
</script>

<template>
  <main class="laptops screen">
    <template v-if="page && live">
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
