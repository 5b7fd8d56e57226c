<script setup lang="ts">
defineProps<{ label: string }>();
const typed = defineModel<string>({ required: true });
</script>

<template>
  <input
    v-model="typed"
    class="field"
    :aria-label="label"
    autocapitalize="characters"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
  />
</template>

<style scoped>
input {
  letter-spacing: 0.06em;
  text-align: center;
  text-transform: uppercase;
}
</style>
