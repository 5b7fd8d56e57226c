<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue';
import { TAKE_BACK_SECONDS } from '../../../electron/contract/limits.ts';
import type { Message } from '../../handheld/message.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { book, canEnter, enter } from '../connection.ts';
import { useFeatures } from '../feature.ts';
import { takeBackOf } from './take-back.ts';
import { ENTRY } from './words.ts';

/** While the next guest is being looked for, only what the volunteer does not know yet is shown. */
const { isBrief = false } = defineProps<{ isBrief?: boolean }>();

const now = ref(Date.now());
const ticking = setInterval(() => (now.value = Date.now()), 1000);
onBeforeUnmount(() => clearInterval(ticking));

const askFeatures = useFeatures();
const minorEntries = askFeatures((feature) => feature.minorEntries).flat();
const last = computed(() =>
  book.pages.value.recorded.filter(({ action }) => !minorEntries.includes(action.type)).pop(),
);
const refusal = computed(() => book.isFree.value && book.refusal.value);
const takeBack = computed(() => {
  const entry = last.value;
  return entry && (takeBackOf(entry) ?? askFeatures((feature) => feature.takeBackOf?.(entry))[0]);
});
const secondsLeft = computed(
  () => TAKE_BACK_SECONDS - Math.max(0, Math.ceil((now.value - (last.value?.at ?? 0)) / 1000)),
);
const message = computed((): Message | null => {
  const entry = last.value;
  const { open } = book.pages.value;
  // The entry before must not be taken for this one's answer.
  if (open && book.phase.value === 'sending' && !isBrief)
    return { tone: 'sending', lead: ENTRY.sending, detail: open.words };
  if (!entry || open || (isBrief && !entry.wasInDoubt)) return null;
  const advice = takeBack.value && secondsLeft.value <= 0 ? ` ${ENTRY.askTheHost}` : '';
  return { tone: 'on', lead: ENTRY.recorded, detail: entry.words + advice };
});
</script>

<template>
  <div v-if="refusal" class="plate strip refused">
    <MessageLine :message="{ tone: 'trouble', lead: ENTRY.notRecorded, detail: refusal }" />
  </div>
  <section v-if="message" class="plate strip" aria-label="Your last entry">
    <MessageLine :message />
    <button
      v-if="last && takeBack && secondsLeft > 0"
      class="button slim"
      :disabled="!canEnter"
      @click="enter(takeBack, ENTRY.takenBack(last.words))"
    >
      {{ ENTRY.takeBack }} <small>{{ ENTRY.secondsLeft(secondsLeft) }}</small>
    </button>
  </section>
</template>

<style scoped>
.refused {
  border-color: var(--rose);
}
</style>
