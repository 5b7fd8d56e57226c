<script setup lang="ts" generic="Value">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed } from 'vue';
import { listChoices, type Choices } from './choices.ts';

const { choices } = defineProps<{ label: string; choices: Choices<Value> }>();
const value = defineModel<Value>({ required: true });

const pairs = computed(() => listChoices(choices));
const chosenIndex = computed({
  get: () => pairs.value.findIndex(([each]) => each === value.value),
  set(index: number) {
    const choice = pairs.value[index];
    if (choice) value.value = choice[0];
  },
});
</script>

<template>
  <RadioGroupRoot v-model="chosenIndex" class="choices" :aria-label="label">
    <RadioGroupItem
      v-for="([, words], index) in pairs"
      :key="index"
      :value="index"
      :aria-label="words"
    >
      {{ words }}
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style src="./choices.css" />
