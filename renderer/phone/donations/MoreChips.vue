<script setup lang="ts">
import { computed } from 'vue';
import { m } from '../../ui/messages.ts';
import { own, room } from '../connection.ts';
import { needsChips } from './news.ts';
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
    {{
      asked
        ? asked.cashier
          ? m.phone_cashier_coming()
          : m.phone_cashier_asked()
        : m.phone_cashier_get_chips()
    }}
  </button>
</template>
