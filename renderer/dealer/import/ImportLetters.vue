<script setup lang="ts">
import type { ListChoices, ListReading } from '../../../electron/contract/guest-list/reading.ts';

defineProps<{
  reading: ListReading;
  choices: ListChoices;
  choose: (choices: ListChoices) => void;
}>();
</script>

<template>
  <section class="picker panel" aria-label="Other ways to read the letters">
    <h3 class="quiet">Press the one that is spelt right.</h3>
    <ul>
      <li v-for="{ encoding, words, sample } in reading.encodings" :key="encoding">
        <button :aria-current="encoding === choices.encoding" @click="choose({ encoding })">
          <b class="one-line">{{ sample }}</b>
          <span>{{ words }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
h3 {
  padding: 0.3rem 0.7rem;
  font-size: 1.15rem;
  font-weight: 500;
}
</style>
