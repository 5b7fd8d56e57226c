<script setup lang="ts">
// Safari 15 has no dialog element, so the sheet keeps the focus by itself.
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { m } from '../ui/messages.ts';

defineProps<{ heading: string }>();
const emit = defineEmits<{ close: [] }>();

const sheet = useTemplateRef('sheet');
const opener = document.activeElement;

function keepFocus(): void {
  if (!sheet.value?.contains(document.activeElement)) sheet.value?.focus();
}
onMounted(() => {
  keepFocus();
  document.addEventListener('focusin', keepFocus);
});
onBeforeUnmount(() => {
  document.removeEventListener('focusin', keepFocus);
  if (opener instanceof HTMLElement) opener.focus();
});
</script>

<template>
  <Teleport to="body">
    <div class="shade" @click.self="emit('close')" @keydown.esc="emit('close')">
      <section
        ref="sheet"
        class="sheet page stack"
        role="dialog"
        aria-modal="true"
        :aria-label="heading"
        tabindex="-1"
      >
        <div class="top flex-row">
          <h2 class="heading shrinks">{{ heading }}</h2>
          <button class="centred-row" :aria-label="m.common_close()" @click="emit('close')">
            <X aria-hidden="true" />
          </button>
        </div>
        <slot />
      </section>
    </div>
  </Teleport>
</template>

<style scoped>
.shade {
  position: fixed;
  inset: 0;
  display: flex;
  align-items: flex-end;
  background: rgb(0 0 0 / 65%);
}
.sheet {
  width: 100%;
  max-height: 94%;
  padding-bottom: calc(var(--edge) + env(safe-area-inset-bottom));
  overflow-y: auto;
  border: 1px solid var(--brass-line);
  border-bottom: 0;
  border-radius: 1em 1em 0 0;
  outline: 0;
  background: var(--night-lit);
  animation: arrive 160ms;
}
.top {
  justify-content: space-between;
}
</style>
