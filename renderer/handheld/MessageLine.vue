<script setup lang="ts">
import { Check, CircleAlert, LoaderCircle } from '@lucide/vue';
import type { Message } from './message.ts';
import TidySentence from './TidySentence.vue';

defineProps<{ message: Message | null }>();

const ICONS = { on: Check, sending: LoaderCircle, trouble: CircleAlert };
</script>

<template>
  <p class="message" :class="message?.tone ?? 'silent'" role="status">
    <template v-if="message">
      <b
        ><component
          :is="ICONS[message.tone]"
          v-if="message.tone !== 'plain'"
          aria-hidden="true" /><TidySentence :words="message.lead"
      /></b>
      {{ message.detail }}
    </template>
  </p>
</template>

<style scoped>
.message {
  font-size: 0.95em;
  line-height: 1.15;
}
/* An empty status stays in the page, or a screen reader would miss its first words. */
.silent {
  position: absolute;
}
b {
  display: block;
  color: var(--brass);
}
.trouble b {
  color: var(--rose);
}
.sending b {
  color: var(--ivory);
}
.lucide {
  width: 1em;
  margin-right: 0.25em;
  vertical-align: -0.14em;
  stroke-width: 3;
}
.sending .lucide {
  animation: turn 1.1s linear infinite;
}
@keyframes turn {
  to {
    transform: rotate(1turn);
  }
}
</style>
