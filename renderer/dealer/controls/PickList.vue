<script setup lang="ts" generic="Value">
import { ChevronDown } from '@lucide/vue';
import { listChoices, type Choices } from './choices.ts';

defineProps<{ label: string; note?: string; choices: Choices<Value> }>();
const value = defineModel<Value>({ required: true });
</script>

<template>
  <label class="pick two-columns">
    <span class="one-line"
      >{{ label }}<small v-if="note" class="quiet one-line">{{ note }}</small></span
    >
    <select v-model="value" :aria-label="label">
      <option v-for="([each, words], index) in listChoices(choices)" :key="index" :value="each">
        {{ words }}
      </option>
    </select>
    <ChevronDown />
  </label>
</template>

<style scoped>
.pick {
  position: relative;
  gap: 0.6rem;
  align-items: center;
  font-size: 1.05rem;
}

small {
  display: block;
}

select,
::picker(select) {
  border: 1px solid var(--brass-line);
  border-radius: 0.5rem;
  background: var(--night-lit);
  color: var(--ivory);
  font: inherit;
  appearance: base-select;
}

select {
  position: relative;
  display: block;
  height: 2.5rem;
  padding: 0 1.8rem 0 0.7rem;
  overflow: hidden;
  font-weight: 600;
  line-height: 2.35rem;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

select::picker-icon {
  display: none;
}

svg {
  position: absolute;
  right: 0.5rem;
  color: var(--brass);
  pointer-events: none;
}

option {
  padding: 0.5rem 0.7rem;
  line-height: 1.2;
}

option:is(:hover, :focus-visible) {
  background: var(--felt-lit);
}

option:checked {
  color: var(--brass);
}
</style>
