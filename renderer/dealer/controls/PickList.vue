<script setup lang="ts" generic="Value">
defineProps<{ label: string; choices: readonly (readonly [value: Value, words: string])[] }>();
const value = defineModel<Value>({ required: true });
</script>

<template>
  <label class="pick">
    <span class="quiet">{{ label }}</span>
    <select v-model="value">
      <option v-for="([each, words], at) in choices" :key="at" :value="each">{{ words }}</option>
    </select>
  </label>
</template>

<style scoped>
.pick {
  display: grid;
  grid-template-columns: 6.4rem minmax(0, 1fr);
  align-items: center;
  font-size: 1.05rem;
}

select,
::picker(select) {
  border: 1px solid var(--brass-line);
  border-radius: 0.5rem;
  background: var(--deep-felt);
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
  position: absolute;
  inset: 0 0 0 auto;
  display: block;
  padding: 0 0.6rem;
  background: var(--deep-felt);
  color: var(--brass);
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
