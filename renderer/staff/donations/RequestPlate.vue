<script setup lang="ts">
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import type { Currency } from '../../../electron/contract/money.ts';
import { canEnter, enter } from '../connection.ts';
import { REQUESTS } from './words.ts';

const { request } = defineProps<{ request: RequestRow; cause: { currency: Currency } }>();
defineEmits<{ record: [request: RequestRow] }>();

function take(): void {
  const { id, guest } = request;
  void enter({ type: 'take-request', request: id, taken: true }, REQUESTS.took(guest.name));
}
</script>

<template>
  <article class="plate" :class="{ others: request.takenBy?.isYou === false }">
    <div class="strip">
      <p>
        <b>{{ REQUESTS.asks(request, cause.currency) }}</b>
        <span class="small">{{ REQUESTS.about(request) }}</span>
      </p>
      <button v-if="!request.takenBy" class="button main slim" :disabled="!canEnter" @click="take">
        {{ REQUESTS.take }}
      </button>
      <button
        v-else-if="request.takenBy.isYou"
        class="button main slim"
        :disabled="!canEnter"
        @click="$emit('record', request)"
      >
        {{ REQUESTS.record }}
      </button>
      <span v-else class="taken small">{{ REQUESTS.takenBy(request.takenBy.name) }}</span>
    </div>
    <slot />
  </article>
</template>

<style scoped>
.plate {
  padding: 0.1em;
  border: 1.5px solid var(--brass-line);
}
b {
  display: block;
  color: var(--brass);
}
.plate.others {
  border-color: var(--brass-faint);
}
.others,
.others b {
  color: var(--mist);
}
.taken {
  max-width: 40%;
  padding-right: 0.4em;
  overflow-wrap: anywhere;
}
</style>
