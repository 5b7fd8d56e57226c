<script setup lang="ts">
import { runsOf } from './bold.ts';

defineProps<{ words: string }>();
</script>

<template>
  <span>
    <template v-for="(run, index) in runsOf(words)" :key="index">
      <b v-if="index % 2">{{ run }}</b>
      <template v-else>{{ run }}</template>
    </template>
  </span>
</template>
