<script setup lang="ts">
import { computed } from 'vue';
import { QUESTIONS, type SimpleRule } from '../../../electron/contract/table/rule-words.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import CaptionedChoice from '../controls/CaptionedChoice.vue';

const { rule } = defineProps<{ rule: SimpleRule }>();
const rules = defineModel<Rules>({ required: true });
const choices = computed<readonly (readonly [unknown, string])[]>(() => QUESTIONS[rule].choices);
</script>

<template>
  <CaptionedChoice
    :label="QUESTIONS[rule].words"
    :choices
    :model-value="rules[rule]"
    @update:model-value="rules = { ...rules, [rule]: $event }"
  />
</template>
