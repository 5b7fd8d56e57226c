<script setup lang="ts">
import type { RoomRoundControls } from '../../../../electron/contract/room-round/views.ts';
import AutocueLine from '../AutocueLine.vue';
import type { TableEvening } from '../table-evening.ts';
import { cueForRoomRound } from './cues.ts';

defineProps<{ evening: TableEvening; roomRound: RoomRoundControls }>();
</script>

<template>
  <AutocueLine :evening :beat="null" :phase-cue="cueForRoomRound(evening, roomRound)" />
</template>
