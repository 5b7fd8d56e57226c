<script setup lang="ts">
// A sheet hides the band and the page, so it says for itself why nothing can be entered.
import { computed, onBeforeUnmount } from 'vue';
import BottomSheet from '../../handheld/BottomSheet.vue';
import type { Message } from '../../handheld/message.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { book, isOn, rest } from '../connection.ts';
import { ENTRY } from './words.ts';

const { problem = null } = defineProps<{ heading: string; problem?: string | null }>();
defineEmits<{ close: [] }>();

book.refusal.value = null;
rest();
onBeforeUnmount(rest);

const message = computed((): Message | null => {
  if (!isOn.value) return { tone: 'trouble', lead: ENTRY.cutOff, detail: ENTRY.cutOffAdvice };
  if (problem) return { tone: 'trouble', lead: problem };
  const detail = book.refusal.value;
  return detail ? { tone: 'trouble', lead: ENTRY.notRecorded, detail } : null;
});
</script>

<template>
  <BottomSheet :heading @close="$emit('close')">
    <MessageLine :message />
    <slot />
  </BottomSheet>
</template>
