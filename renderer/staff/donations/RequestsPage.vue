<script setup lang="ts">
import { ref } from 'vue';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import type { Currency } from '../../../electron/contract/money.ts';
import { canEnter, enter, rest } from '../connection.ts';
import LastEntry from '../entries/LastEntry.vue';
import RequestPlate from './RequestPlate.vue';
import { REQUESTS } from './words.ts';

defineProps<{ requests: readonly RequestRow[]; cause: { currency: Currency } }>();
defineEmits<{ record: [request: RequestRow] }>();

/** A drop cannot be taken back, so it takes a second tap. */
const dropping = ref<string | null>(null);

function letGo({ id, guest }: RequestRow): void {
  dropping.value = null;
  void enter({ type: 'take-request', request: id, taken: false }, REQUESTS.released(guest.name));
}

function drop({ id, guest }: RequestRow): void {
  if (dropping.value === id)
    return void enter({ type: 'drop-request', request: id }, REQUESTS.dropped(guest.name));
  dropping.value = id;
  rest();
}
</script>

<template>
  <div class="page stack">
    <LastEntry />
    <RequestPlate
      v-for="request in requests"
      :key="request.id"
      :request
      :cause
      @record="$emit('record', $event)"
    >
      <div v-if="request.takenBy?.isYou" class="buttons">
        <button class="button slim" :disabled="!canEnter" @click="letGo(request)">
          {{ REQUESTS.letGo }} <small>{{ REQUESTS.letGoNote }}</small>
        </button>
        <button class="button slim" :disabled="!canEnter" @click="drop(request)">
          {{ dropping === request.id ? REQUESTS.reallyDrop : REQUESTS.drop }}
          <small>{{ REQUESTS.dropNote }}</small>
        </button>
      </div>
    </RequestPlate>
    <p v-if="requests.length === 0" class="nothing">{{ REQUESTS.none }}</p>
  </div>
</template>

<style scoped>
.buttons {
  padding: 0 0.45em 0.45em;
}
</style>
