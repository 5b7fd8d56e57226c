<script setup lang="ts" generic="Value">
import ChoiceRow from './ChoiceRow.vue';
import type { Choices } from './choices.ts';

defineProps<{
  label: string;
  /** The caption is shown in the label's place, where the label is too brief. */
  caption?: string;
  choices: Choices<Value>;
}>();
const value = defineModel<Value>({ required: true });
</script>

<template>
  <div>
    <p class="caption">{{ caption ?? label }}</p>
    <ChoiceRow v-model="value" :label :choices />
  </div>
</template>
