<script setup lang="ts">
import { computed } from 'vue';
import { own, room } from '../connection.ts';
import HeaderBar from '../../handheld/HeaderBar.vue';
import { COMMON } from '../parts/words.ts';
import LanguagePicker from './LanguagePicker.vue';
import TablePicker from './TablePicker.vue';
import { chipsCaption, FRAME, pointsCaption } from './words.ts';

const owner = computed(() => {
  if (!own.value) return null;
  const { name, state, number } = own.value;
  return { name, note: state === 'confirmed' ? null : COMMON.guestNumber(number) };
});
const score = computed(() => {
  const guest = own.value;
  if (!guest || guest.state === 'waiting' || guest.state === 'removed') return null;
  return room.value?.mode === 'chips'
    ? { label: FRAME.yourChips, amount: guest.chips, caption: chipsCaption(guest) }
    : { label: FRAME.yourPoints, amount: guest.points, caption: pointsCaption(guest) };
});
</script>

<template>
  <HeaderBar :title="room?.title ?? FRAME.product" :owner :score>
    <TablePicker v-if="room && room.tables.length > 1" :room />
    <LanguagePicker v-if="!score" />
  </HeaderBar>
</template>
