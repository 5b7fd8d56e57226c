<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';

defineProps<{ message: string | null }>();
</script>

<template>
  <p v-if="message" class="refusal" role="alert"><CircleAlert />{{ message }}</p>
</template>

<style scoped>
.refusal {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.55rem 0.8rem;
  border-radius: 0.5rem;
  background: var(--claret);
  font-size: 1.1rem;
  font-weight: 600;
  overflow-wrap: anywhere;
}
svg {
  flex: none;
  width: 1.3rem;
  height: 1.3rem;
}
</style>
