<script setup lang="ts">
import { figure } from '../ui/formats.ts';
import GuestName from './GuestName.vue';

defineProps<{
  title: string;
  /** Whose phone this is. */
  owner: { name: string; note: string | null } | null;
  score: { label: string; amount: number; caption: string } | null;
}>();
</script>

<template>
  <header class="flex-row">
    <div class="who one-column">
      <h1 class="display" :class="{ alone: !owner }"><GuestName :name="title" /></h1>
      <p v-if="owner" class="name">
        <GuestName :name="owner.name" />
        <small v-if="owner.note" class="quiet">{{ owner.note }}</small>
      </p>
    </div>
    <slot />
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
