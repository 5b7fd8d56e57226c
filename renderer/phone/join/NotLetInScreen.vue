<script setup lang="ts">
import { DoorClosed, Hourglass } from '@lucide/vue';
import { computed } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { m } from '../../ui/messages.ts';
import IdentityButtons from './IdentityButtons.vue';

const { own } = defineProps<{ own: OwnView }>();

const notice = computed(() =>
  own.state === 'waiting'
    ? {
        icon: Hourglass,
        heading: m.phone_join_waiting(),
        words: m.phone_join_waiting_help({ number: own.number }),
      }
    : {
        icon: DoorClosed,
        heading: m.phone_join_removed(),
        words: m.phone_join_removed_help({ number: own.number }),
      },
);
</script>

<template>
  <NoticeScreen v-bind="notice">
    <template #controls><IdentityButtons :own /></template>
  </NoticeScreen>
</template>
