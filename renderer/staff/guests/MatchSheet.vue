<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { StaffGuest } from '../../../electron/contract/staff/views.ts';
import { useAnswer } from '../answer.ts';
import { canEnter, rest } from '../connection.ts';
import EntrySheet from '../entries/EntrySheet.vue';
import GuestRow from './GuestRow.vue';
import SearchField from './SearchField.vue';
import { GUESTS } from './words.ts';

const { typed } = defineProps<{ typed: StaffGuest }>();
defineEmits<{ match: [guest: StaffGuest] }>();

const text = ref('');
const chosen = shallowRef<StaffGuest | null>(null);
const details = useAnswer(() => ({ type: 'staff-guest', guest: typed.id }));
const search = useAnswer(() =>
  text.value.trim() ? { type: 'staff-search', text: text.value } : null,
);
const listed = computed(() =>
  (search.value?.value.guests ?? details.value?.value?.likely ?? []).filter(
    ({ door }) => !door?.typed,
  ),
);
watch(chosen, rest);
</script>

<template>
  <EntrySheet :heading="GUESTS.whoIs(typed.name)">
    <SearchField v-model="text" />
    <template v-for="guest in listed" :key="guest.id">
      <GuestRow :guest :is-chosen="guest.id === chosen?.id" @click="chosen = guest" />
      <button
        v-if="guest.id === chosen?.id"
        class="button main"
        :disabled="!canEnter"
        @click="$emit('match', guest)"
      >
        {{ GUESTS.match(guest.name) }}
      </button>
    </template>
    <p v-if="search && listed.length === 0" class="nothing">{{ GUESTS.nobody }}</p>
  </EntrySheet>
</template>
