<script setup lang="ts">
import { ref } from 'vue';
import { LONGEST_NAME } from '../../../electron/contract/limits.ts';
import NameField from '../../handheld/NameField.vue';
import { canEnter } from '../connection.ts';
import EntrySheet from '../entries/EntrySheet.vue';
import { GUESTS } from './words.ts';

const { initial } = defineProps<{ heading: string; initial: string; verb: string }>();
defineEmits<{ name: [name: string] }>();

const name = ref(initial);
</script>

<template>
  <EntrySheet :heading>
    <form class="stack" @submit.prevent="$emit('name', name.trim())">
      <NameField
        v-model="name"
        :maxlength="LONGEST_NAME"
        :label="GUESTS.theirName"
        autocomplete="off"
        is-focused
      />
      <button class="button main" :disabled="!canEnter">{{ verb }}</button>
    </form>
  </EntrySheet>
</template>
