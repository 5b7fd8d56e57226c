<script setup lang="ts">
import type { Component } from 'vue';
import FitText from '../../ui/FitText.vue';

const {
  barred = false,
  look = 'dark',
  type = 'button',
} = defineProps<{
  label?: string;
  note?: string | null;
  /** A string disables the button and replaces the note. `true` disables it with no reason. */
  barred?: string | boolean | null;
  look?: 'dark' | 'quiet' | 'brass' | 'ivory' | 'claret';
  icon?: Component;
  type?: 'button' | 'submit';
  hint?: string;
}>();
</script>

<template>
  <button
    :type
    class="button centred-row spaced"
    :class="barred ? (barred === true ? 'idle' : 'barred') : look"
    :disabled="Boolean(barred)"
  >
    <component :is="icon" v-if="icon" class="icon" />
    <slot>
      <span v-if="label" class="one-column shrinks">
        <b><FitText :text="label" /></b>
        <small v-if="typeof barred === 'string' || note">
          <FitText
            :text="typeof barred === 'string' ? barred : (note ?? '')"
            :lines="2"
            :floor="0.85"
          />
        </small>
      </span>
    </slot>
    <kbd v-if="hint" aria-hidden="true">{{ hint }}</kbd>
  </button>
</template>

<style scoped>
.button {
  min-width: 4rem;
  height: var(--button-height, 4rem);
  padding: 0 var(--button-padding, 1.1rem);
  border: 1px solid var(--brass-faint);
  border-radius: 0.6rem;
  background: var(--face);
  font-size: var(--button-text, 1.3rem);
}
/* A filter would have the whole window drawn again, so a gradient lightens the button. */
.button:enabled:hover {
  background: linear-gradient(rgb(255 255 255 / 9%) 0 0), var(--face);
}
.button:enabled:active {
  background: linear-gradient(rgb(0 0 0 / 12%) 0 0), var(--face);
}
b {
  font-weight: 600;
}
small {
  font-size: var(--button-note, 0.9rem);
  line-height: 1.1;
}
.icon {
  width: 1.15em;
}
.dark {
  --face: var(--button-dark, var(--night-lit));
}
.dark:hover {
  border-color: var(--brass);
}
.dark small {
  color: var(--mist);
}
.dark .icon {
  color: var(--brass);
}
.brass,
.ivory {
  border-color: transparent;
  --face: var(--brass-plate);
  color: var(--ink);
}
.ivory {
  --face: var(--ivory);
}
.brass b,
.ivory b {
  font-weight: 700;
}
.brass small,
.ivory small {
  font-weight: 600;
}
.quiet {
  --face: rgb(0 0 0 / 14%);
  border-color: transparent;
}
.claret {
  border-color: var(--rose);
  --face: var(--claret);
}
.barred {
  border: 1px dashed rgb(191 208 198 / 45%);
  --face: rgb(0 0 0 / 25%);
  color: var(--mist);
}
.idle {
  border-color: rgb(191 208 198 / 12%);
  --face: rgb(0 0 0 / 16%);
  color: rgb(191 208 198 / 42%);
}
.button:has(kbd) {
  position: relative;
}
kbd {
  position: absolute;
  top: 0.3rem;
  right: 0.3rem;
  min-width: 1.3rem;
  padding: 0 0.25rem;
  border-color: color-mix(in srgb, currentcolor 40%, transparent);
  color: inherit;
  font-size: 0.85rem;
}
</style>
