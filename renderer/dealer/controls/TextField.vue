<script setup lang="ts">
import type { Component } from 'vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hideLabel?: boolean; icon?: Component }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <label class="field one-column">
    <span v-if="!hideLabel" class="quiet">{{ label }}</span>
    <span class="well flex-row spaced">
      <component :is="icon" v-if="icon" class="brass-text" />
      <input
        v-model="text"
        v-bind="$attrs"
        :aria-label="label"
        autocomplete="off"
        spellcheck="false"
      />
    </span>
  </label>
</template>

<style scoped>
.field {
  gap: 0.3rem;
  font-size: 1.05rem;
}
.well {
  height: var(--field-height, 3rem);
  padding: 0 0.8rem;
  border: 1px solid var(--brass-line);
  border-radius: 0.55rem;
  background: var(--deep-felt);
}
.well:focus-within {
  border-color: var(--brass);
  box-shadow: 0 0 0 0.125rem var(--brass);
}
input {
  flex: 1;
  min-width: 0;
  height: 100%;
  outline: none;
  font-size: var(--field-text, 1.35rem);
  font-weight: 600;
}
input::placeholder {
  color: var(--mist);
  font-weight: 500;
  opacity: 0.75;
}
input::selection {
  background: var(--brass);
  color: var(--ink);
}
</style>
