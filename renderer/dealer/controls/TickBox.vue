<script setup lang="ts">
import { Check } from '@lucide/vue';
import { CheckboxIndicator, CheckboxRoot } from 'reka-ui';

defineProps<{ label: string }>();
const ticked = defineModel<boolean>({ required: true });
</script>

<template>
  <CheckboxRoot v-model="ticked" class="tick-box flex-row" :aria-label="label">
    <span class="square centred-row"
      ><CheckboxIndicator as-child><Check /></CheckboxIndicator
    ></span>
    <slot />
  </CheckboxRoot>
</template>

<style scoped>
.tick-box {
  gap: 0.8rem;
  width: 100%;
  min-height: 2.7rem;
  padding: 0 0.8rem;
  outline-offset: -0.2rem;
  text-align: left;
}
.square {
  flex: none;
  width: 1.6rem;
  height: 1.6rem;
  border: 1px solid var(--brass-line);
  border-radius: 0.35rem;
}
[aria-checked='true'] .square {
  background: var(--brass-plate);
}
svg {
  color: var(--ink);
  stroke-width: 3;
}
</style>
