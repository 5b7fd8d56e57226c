<script setup lang="ts">
import { DoorClosed, Hourglass } from '@lucide/vue';
import { computed } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import IdentityButtons from './IdentityButtons.vue';
import { JOIN } from './words.ts';

const { own } = defineProps<{ own: OwnView }>();

const notice = computed(() =>
  own.state === 'waiting'
    ? { icon: Hourglass, heading: JOIN.waiting, words: JOIN.waitingHelp(own.number) }
    : { icon: DoorClosed, heading: JOIN.removed, words: JOIN.removedHelp(own.number) },
);
</script>

<template>
  <NoticeScreen v-bind="notice">
    <template #controls><IdentityButtons :own /></template>
  </NoticeScreen>
</template>
