<script setup lang="ts" generic="Value">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed } from 'vue';

const { choices } = defineProps<{
  label: string;
  choices: readonly (readonly [value: Value, words: string])[];
}>();
const value = defineModel<Value>({ required: true });

const place = computed({
  get: () => choices.findIndex(([each]) => each === value.value),
  set(at: number) {
    const choice = choices[at];
    if (choice) value.value = choice[0];
  },
});
</script>

<template>
  <RadioGroupRoot v-model="place" class="choices" :aria-label="label">
    <RadioGroupItem v-for="([, words], at) in choices" :key="at" :value="at" :aria-label="words">
      {{ words }}
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style src="./choices.css" />
