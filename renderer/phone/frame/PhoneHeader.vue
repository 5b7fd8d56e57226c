<script setup lang="ts">
import { computed } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import { own, room } from '../connection.ts';
import GuestName from '../parts/GuestName.vue';
import { COMMON } from '../parts/words.ts';
import TablePicker from './TablePicker.vue';
import { chipsCaption, FRAME, pointsCaption } from './words.ts';

const score = computed(() => {
  const guest = own.value;
  if (!guest || guest.state === 'waiting' || guest.state === 'removed') return null;
  return room.value?.mode === 'chips'
    ? { label: FRAME.yourChips, amount: guest.chips, caption: chipsCaption(guest) }
    : { label: FRAME.yourPoints, amount: guest.points, caption: pointsCaption(guest) };
});
</script>

<template>
  <header class="flex-row">
    <div class="who one-column">
      <h1 class="display" :class="{ alone: !own }">
        <GuestName :name="room?.title ?? FRAME.product" />
      </h1>
      <p v-if="own" class="name">
        <GuestName :name="own.name" />
        <small v-if="own.state !== 'confirmed'" class="quiet">{{
          COMMON.guestNumber(own.number)
        }}</small>
      </p>
    </div>
    <TablePicker v-if="room && room.tables.length > 1" :room />
    <p v-if="score" class="score" role="group" :aria-label="score.label">
      <b class="brass-text">{{ figure(score.amount) }}</b>
      <small class="quiet">{{ score.caption }}</small>
    </p>
  </header>
</template>

<style scoped>
header {
  grid-area: header;
  gap: 0.6em;
  min-height: max(var(--tap) + 1px, 3.25em);
  padding: 0 var(--edge);
  border-bottom: 1px solid var(--brass-line);
  font-size: var(--bar-size);
}
.who {
  flex: 1;
  min-width: 0;
}
h1 {
  font-size: max(11px, 0.7em);
}
h1.alone {
  font-size: 1.15em;
}
.name {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
  font-size: 1.1em;
  font-weight: 700;
}
small {
  flex: none;
  font-size: max(12px, 0.74em);
  font-weight: 500;
  white-space: nowrap;
}
.score {
  display: grid;
  justify-items: end;
  line-height: 1.05;
}
.score b {
  font-size: 1.6em;
}
</style>
