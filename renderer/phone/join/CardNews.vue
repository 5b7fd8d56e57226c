<script setup lang="ts">
// A card that is scanned over a name already in play may not do all that the guest expects.
import { computed } from 'vue';
import { codeWasRefused, own, wasKeptApart } from '../connection.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import { REFUSALS } from '../parts/words.ts';
import { JOIN } from './words.ts';

const news = computed(() => {
  if (wasKeptApart.value) return [JOIN.keptApart, JOIN.keptApartHelp];
  return codeWasRefused.value && own.value
    ? [REFUSALS['unknown-code'], JOIN.stillYou(own.value.name)]
    : null;
});

function dismiss(): void {
  wasKeptApart.value = codeWasRefused.value = false;
}
</script>

<template>
  <BottomSheet v-if="news" :heading="JOIN.cardHeading" @close="dismiss">
    <p v-for="sentence in news" :key="sentence">{{ sentence }}</p>
    <button class="button main" @click="dismiss">{{ JOIN.understood }}</button>
  </BottomSheet>
</template>
