<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';

defineProps<{ accept: string; label: string; multiple?: boolean }>();
const emit = defineEmits<{ files: [files: File[]] }>();

const input = useTemplateRef('input');
const over = ref(false);

function take(files: FileList | null | undefined): void {
  over.value = false;
  if (files?.length) emit('files', [...files]);
  // An input that kept its value would ignore the same file, once mended, being chosen again.
  if (input.value) input.value.value = '';
}
</script>

<template>
  <label
    class="drop vacancy centred"
    :class="{ over }"
    @dragover.prevent="over = true"
    @dragleave="over = false"
    @drop.prevent.stop="take($event.dataTransfer?.files)"
  >
    <input
      ref="input"
      class="unseen"
      type="file"
      :accept
      :multiple
      :aria-label="label"
      @change="take(input?.files)"
    />
    <slot />
  </label>
</template>

<style scoped>
.drop {
  gap: 0.3rem;
  text-align: center;
  cursor: pointer;
}

.drop:has(:focus-visible) {
  outline: 0.1875rem solid var(--ivory);
}

.drop :deep(svg) {
  width: 2.2rem;
  color: var(--brass);
  stroke-width: 1.3;
}
</style>
