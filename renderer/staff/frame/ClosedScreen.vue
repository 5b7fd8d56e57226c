<script setup lang="ts">
import { MoonStar } from '@lucide/vue';
import { computed } from 'vue';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import { useFeatures } from '../feature.ts';
import { FRAME } from './words.ts';

const { view } = defineProps<{ view: StaffView }>();

const askFeatures = useFeatures();
const toHandIn = computed(() => askFeatures((feature) => feature.toHandIn?.(view)));
</script>

<template>
  <NoticeScreen
    :icon="MoonStar"
    :heading="FRAME.goodnight"
    :words="view.state === 'closed' ? FRAME.signingOff : FRAME.signedOff(toHandIn.length > 0)"
  >
    <template v-if="toHandIn.length > 0" #controls>
      <FeatureSlot v-for="(drawn, at) in toHandIn" :key="at" :drawn />
    </template>
  </NoticeScreen>
</template>
