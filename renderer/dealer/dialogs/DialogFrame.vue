<script setup lang="ts">
import { X } from '@lucide/vue';
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import RefusalLine from '../controls/RefusalLine.vue';
import WorkingBar from '../controls/WorkingBar.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { width = 34, focusAfter } = defineProps<{
  title: string;
  detail: string;
  /** A refusal is shown in the detail's place, so that no button moves under a finger. */
  refusal?: string | null;
  width?: number;
  /** A dialog that stands over another closes itself, and leaves the other open. */
  close?: () => void;
  /** The focus goes back to where it was when the dialog closes, unless this places it. */
  focusAfter?: () => void;
}>();
const dialogs = useDialogs();

function focusFirst(event: Event): void {
  const first = (event.target as HTMLElement).querySelector('[data-first]');
  if (!(first instanceof HTMLElement)) return;
  event.preventDefault();
  first.focus();
  if (first instanceof HTMLInputElement) first.select();
}

function focusNext(event: Event): void {
  if (focusAfter) event.preventDefault();
  focusAfter?.();
}
</script>

<template>
  <DialogRoot open @update:open="(close ?? dialogs.close)()">
    <DialogOverlay class="shade" />
    <!-- A tap outside does not close a dialog: it is often the second half of a double tap. -->
    <DialogContent
      class="dialog panel one-column"
      :style="{ width: `${width}rem` }"
      @open-auto-focus="focusFirst"
      @close-auto-focus="focusNext"
      @interact-outside.prevent
    >
      <header class="grid-row">
        <DialogTitle class="title one-line brass-text">{{ title }}</DialogTitle>
        <RefusalLine :message="refusal" />
        <DialogDescription v-show="!refusal" class="detail quiet">{{ detail }}</DialogDescription>
      </header>
      <WorkingBar />
      <slot />
      <DialogClose class="close centred-row" aria-label="Close"><X /></DialogClose>
    </DialogContent>
  </DialogRoot>
</template>

<style scoped>
.shade {
  position: fixed;
  inset: 0;
  z-index: 2;
  background: rgb(3 10 8 / 72%);
}
.dialog {
  position: fixed;
  top: 50%;
  left: 50%;
  z-index: 2;
  gap: 0.7rem;
  padding: 1.2rem 1.5rem 1.5rem;
  border-color: var(--brass-line);
  outline: none;
  box-shadow: 0 1rem 3rem rgb(0 0 0 / 60%);
  translate: -50% -50%;
  animation: arrive 300ms;
}
/* A new dialog takes no taps for an instant: the second half of a double tap would land on it. */
@keyframes arrive {
  from,
  to {
    pointer-events: none;
  }
}
header {
  grid-template: auto minmax(2.5rem, auto) / minmax(0, 1fr);
  gap: 0.3rem;
}
.title {
  margin-right: 2.5rem;
  font-size: 1.8rem;
}
.detail {
  font-size: 1.15rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}
.close {
  position: absolute;
  top: 0;
  right: 0;
  outline-offset: -0.6rem;
  width: 4rem;
  height: 4rem;
  border-radius: 0.6rem;
  color: var(--mist);
}
.close svg {
  width: 1.6rem;
}
</style>
