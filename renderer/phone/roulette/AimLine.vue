<script setup lang="ts">
// This line is above the thumb, and keeps one height so that the layout never moves under it.
import { useTemplateRef } from 'vue';
import type { Message } from '../../handheld/message.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { useShrinkToFit } from '../../handheld/shrink-to-fit.ts';

defineProps<{ message: Message }>();

useShrinkToFit(useTemplateRef('line'), { regrows: true });
</script>

<template>
  <div ref="line" class="line flex-column"><MessageLine :message /></div>
</template>

<style scoped>
.line {
  flex: 1;
  min-width: 0;
  height: 100%;
}
.line > * {
  margin: auto 0;
  overflow-wrap: break-word;
}
</style>
