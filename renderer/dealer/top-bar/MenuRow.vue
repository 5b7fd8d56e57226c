<script setup lang="ts">
import { DropdownMenuItem } from 'reka-ui';
import type { Component } from 'vue';

defineProps<{
  name: string;
  icon: Component;
  detail: string;
  /** A warning takes the detail's place. */
  warning?: string;
  isCurrent?: boolean;
}>();
</script>

<template>
  <DropdownMenuItem class="menu-item row flex-row" :aria-current="isCurrent ? 'page' : undefined">
    <component :is="icon" />
    <span class="one-column">
      <b>{{ `${name} ` }}</b>
      <small class="one-line" :class="warning ? 'rose-text' : 'quiet'">{{
        warning ?? detail
      }}</small>
    </span>
  </DropdownMenuItem>
</template>

<style scoped>
.row {
  gap: 0.8rem;
  height: 3.8rem;
}
svg {
  width: 1.6rem;
}
b {
  font-weight: 600;
}
small {
  font-size: 1rem;
  font-weight: 500;
}
</style>
