<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import { LONGEST_NAME } from '../../../electron/contract/limits.ts';
import { canEnter } from '../connection.ts';
import EntrySheet from '../entries/EntrySheet.vue';
import { GUESTS } from './words.ts';

const { initial } = defineProps<{ heading: string; initial: string; verb: string }>();
defineEmits<{ name: [name: string] }>();

const name = ref(initial);
const field = useTemplateRef('field');
onMounted(() => field.value?.focus());
</script>

<template>
  <EntrySheet :heading>
    <form class="stack" @submit.prevent="$emit('name', name.trim())">
      <input
        ref="field"
        v-model="name"
        class="field"
        dir="auto"
        :maxlength="LONGEST_NAME"
        :aria-label="GUESTS.theirName"
        :placeholder="GUESTS.theirName"
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="go"
      />
      <button class="button main" :disabled="!canEnter">{{ verb }}</button>
    </form>
  </EntrySheet>
</template>
