<script setup lang="ts">
import { computed } from 'vue';
import { own, room } from '../connection.ts';
import HeaderBar from '../../handheld/HeaderBar.vue';
import { m } from '../../ui/messages.ts';
import LanguagePicker from './LanguagePicker.vue';
import TablePicker from './TablePicker.vue';
import { chipsCaption, pointsCaption, PRODUCT } from './words.ts';

const owner = computed(() => {
  if (!own.value) return null;
  const { name, state, number } = own.value;
  return { name, note: state === 'confirmed' ? null : m.common_guest_number({ number }) };
});
const score = computed(() => {
  const guest = own.value;
  if (!guest || guest.state === 'waiting' || guest.state === 'removed') return null;
  return room.value?.mode === 'chips'
    ? { label: m.phone_header_chips(), amount: guest.chips, caption: chipsCaption(guest) }
    : { label: m.phone_header_points(), amount: guest.points, caption: pointsCaption(guest) };
});
</script>

<template>
  <HeaderBar :title="room?.title ?? PRODUCT" :owner :score>
    <TablePicker v-if="room && room.tables.length > 1" :room />
    <LanguagePicker v-if="!score" />
  </HeaderBar>
</template>
