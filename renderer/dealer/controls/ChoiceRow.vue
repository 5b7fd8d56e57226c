<script setup lang="ts" generic="Value">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed } from 'vue';

const { choices } = defineProps<{
  label: string;
  choices: readonly (readonly [value: Value, words: string])[];
}>();
const value = defineModel<Value>({ required: true });

const chosenIndex = computed({
  get: () => choices.findIndex(([each]) => each === value.value),
  set(index: number) {
    const choice = choices[index];
    if (choice) value.value = choice[0];
  },
});
</script>

<template>
  <RadioGroupRoot v-model="chosenIndex" class="choices" :aria-label="label">
    <RadioGroupItem
      v-for="([, words], index) in choices"
      :key="index"
      :value="index"
      :aria-label="words"
    >
      {{ words }}
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style src="./choices.css" />
