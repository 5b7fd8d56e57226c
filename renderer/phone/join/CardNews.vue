<script setup lang="ts">
// A card that is scanned over a name already in play may not do all that the guest expects.
import { computed } from 'vue';
import { codeWasRefused, own, wasKeptApart } from '../connection.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';

const news = computed(() => {
  if (wasKeptApart.value) return [m.phone_join_kept_apart(), m.phone_join_kept_apart_help()];
  return codeWasRefused.value && own.value
    ? [
        m.phone_refusal({ why: 'unknown-code' }),
        m.phone_join_still_you({ name: isolateName(own.value.name) }),
      ]
    : null;
});

function dismiss(): void {
  wasKeptApart.value = codeWasRefused.value = false;
}
</script>

<template>
  <BottomSheet v-if="news" :heading="m.phone_join_card()" @close="dismiss">
    <p v-for="sentence in news" :key="sentence">{{ sentence }}</p>
    <button class="button main" @click="dismiss">{{ m.phone_join_carry_on() }}</button>
  </BottomSheet>
</template>
