<script setup lang="ts">
import { X } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { GUESTS } from './words.ts';

const text = defineModel<string>({ required: true });
const field = useTemplateRef('field');
const focus = (): void => field.value?.focus();
defineExpose({ focus });
</script>

<template>
  <div class="search">
    <!-- Android's keyboards compose whole words, during which `v-model` would say nothing. -->
    <input
      ref="field"
      :value="text"
      class="field"
      dir="auto"
      maxlength="100"
      :aria-label="GUESTS.find"
      :placeholder="GUESTS.findHint"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="done"
      @input="text = field?.value ?? ''"
      @keydown.enter="field?.blur()"
    />
    <button
      v-if="text"
      class="centred-row"
      :aria-label="GUESTS.clear"
      @click="((text = ''), focus())"
    >
      <X aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.search {
  position: relative;
}
.field {
  padding-right: var(--tap);
}
button {
  position: absolute;
  inset: 0 0 0 auto;
  color: var(--ink);
}
</style>
