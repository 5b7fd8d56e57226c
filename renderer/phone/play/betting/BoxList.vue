<script setup lang="ts">
import { m } from '../../../ui/messages.ts';
import GuestName from '../../../handheld/GuestName.vue';

export interface BoxRow {
  readonly number: number;
  readonly name: string | null;
  readonly note: string;
  readonly isOpen: boolean;
}

defineProps<{ rows: readonly BoxRow[]; chosen: number | null }>();
defineEmits<{ choose: [box: number] }>();
</script>

<template>
  <ol class="boxes" :aria-label="m.phone_bet_boxes()">
    <li v-for="{ number, name, note, isOpen } in rows" :key="number">
      <button
        class="button"
        :disabled="!isOpen"
        :aria-pressed="number === chosen"
        @click="$emit('choose', number)"
      >
        <b class="number centred-row">{{ number }}</b>
        <span class="who">
          <GuestName class="name" :name="name ?? m.phone_bet_box_empty()" />
          <small v-if="note">{{ note }}</small>
        </span>
        <slot v-if="number === chosen" />
      </button>
    </li>
  </ol>
</template>

<style scoped>
.boxes {
  --chip-size: min(2.5em, 42px + 0.4vh);
  --row: max(var(--tap), 1.9em);

  display: grid;
  flex: 1 0 auto;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: max(4px, var(--gap) * 0.7);
  height: 0;
  min-height: calc(7 * var(--row) + 6 * max(4px, var(--gap) * 0.7));
  grid-auto-rows: minmax(var(--row), 3.05em);
}
.button {
  flex-direction: row;
  gap: 0.55em;
  width: 100%;
  height: 100%;
  min-height: var(--tap);
  padding: 0 min(0.65em, 2.6vw);
  border-width: 1px;
  font-weight: 500;
}
.number {
  flex: none;
  width: 1.6em;
  height: 1.6em;
  border: 2px solid;
  border-radius: 50%;
}
:enabled[aria-pressed='false'] .number {
  color: var(--brass);
}
:enabled[aria-pressed='false'] small {
  color: var(--mist);
}
.who {
  display: flex;
  flex: 1;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 0.5em;
}
.name {
  flex: 1 1 auto;
  width: 3.2em;
  font-size: 1.15em;
  line-height: 1.2;
}
[aria-pressed='true'] .name {
  font-weight: 700;
}
.button small {
  flex: none;
  font-size: 0.86em;
  text-align: left;
  white-space: nowrap;
}
/* Seven rows that a thumb can hit need more height than a small phone has. */
@media (max-height: 699px) {
  .boxes {
    --chip-size: min(2.3em, 10.5vw);
    --row: max(var(--tap), 2.6em);

    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: minmax(var(--row), 4.4em);
    min-height: calc(4 * var(--row) + 3 * max(4px, var(--gap) * 0.7));
  }
  .button {
    gap: min(0.4em, 7px);
    padding: 0 min(0.45em, 8px);
  }
  .number {
    font-size: min(1em, 19px);
  }
  .who {
    flex-direction: column;
    align-items: stretch;
  }
  .name {
    width: 0;
    min-width: 100%;
  }
}
@media (max-width: 279px) {
  .button {
    gap: 0.25em;
    padding: 0 0.25em;
  }
  .button small {
    font-size: 0.75em;
  }
  .number {
    width: auto;
    border: 0;
  }
}
</style>
