<script setup lang="ts">
// The button appears where a package was, so the second tap of a double tap is ignored.
import type { Wish } from '../../../electron/contract/donation-requests/views.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';
import { CALLS } from './calls.ts';

const { wish } = defineProps<{ wish: Wish }>();
</script>

<template>
  <MessageLine class="status" :message="CALLS[wish].message.value" />
  <button
    v-if="CALLS[wish].isOpen.value"
    class="button"
    :disabled="CALLS[wish].isSending.value"
    @click="$event.detail < 2 && CALLS[wish].withdraw()"
  >
    {{ m.phone_cashier_withdraw({ wish }) }}
  </button>
</template>

<style scoped>
.status {
  padding: 0.2em 0;
  font-size: 1.05em;
}
</style>
