<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';

defineProps<{ message: string | null | undefined }>();
</script>

<template>
  <p v-if="message" class="refusal flex-row spaced" role="alert"><CircleAlert />{{ message }}</p>
</template>

<style scoped>
.refusal {
  padding: 0.55rem 0.8rem;
  border-radius: 0.5rem;
  background: var(--claret);
  font-size: 1.1rem;
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
