<script setup lang="ts">
import { StickyNote } from '@lucide/vue';
import type { StaffGuest } from '../../../electron/contract/staff/views.ts';
import GuestName from '../../handheld/GuestName.vue';
import { chipsWords } from '../frame/words.ts';
import { aboutGuest } from './words.ts';

defineProps<{ guest: StaffGuest; isChosen?: boolean }>();
</script>

<template>
  <button type="button" class="guest" :aria-pressed="isChosen">
    <span class="spread">
      <GuestName class="name" :name="guest.name" />
      <span v-if="guest.chips" class="chips">{{ chipsWords(guest.chips.held) }}</span>
    </span>
    <small>{{ aboutGuest(guest) }}</small>
    <b v-if="guest.door?.note" class="note flex-row" dir="auto">
      <StickyNote aria-hidden="true" />{{ guest.door.note }}
    </b>
  </button>
</template>

<style scoped>
.guest {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1em;
  padding: 0.45em 0.75em;
  border: 1px solid var(--brass-line);
  border-radius: 0.65em;
  background: var(--night);
  text-align: left;
  overflow-wrap: anywhere;
}
.name {
  font-size: 1.1em;
}
.chips {
  flex: none;
  color: var(--mist);
}
small {
  font-size: 0.82em;
}
.note {
  gap: 0.35em;
  font-size: 0.9em;
  color: var(--brass);
}
[aria-pressed='true'] {
  border-color: transparent;
  background: var(--brass-plate) border-box;
  color: var(--ink);
}
[aria-pressed='true'] .name,
[aria-pressed='true'] .chips {
  color: inherit;
  font-weight: 700;
}
[aria-pressed='true'] .note {
  color: var(--claret);
}
</style>
