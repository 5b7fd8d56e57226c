<script setup lang="ts">
import { computed } from 'vue';
import { own, room } from '../connection.ts';
import { MORE_CHIPS, needsChips } from './news.ts';
import { openSheet, requestFor } from './sheet.ts';

const asked = computed(() => {
  const request = requestFor(own.value, 'package');
  return request?.state === 'open' ? request : null;
});
</script>

<template>
  <button
    v-if="room && own && needsChips(room, own)"
    class="button"
    :class="{ main: !asked }"
    @click="openSheet = 'package'"
  >
    {{ asked ? (asked.cashier ? MORE_CHIPS.coming : MORE_CHIPS.asked) : MORE_CHIPS.get }}
  </button>
</template>
