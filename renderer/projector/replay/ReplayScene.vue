<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import CardsReplay from './CardsReplay.vue';

const SpinReplay = defineAsyncComponent(() => import('./SpinReplay.vue'));

defineProps<{ view: SceneOf<'replay'> }>();
</script>

<template>
  <div>
    <SpinReplay v-if="view.isSpin" :view />
    <CardsReplay v-else :view />
  </div>
</template>
