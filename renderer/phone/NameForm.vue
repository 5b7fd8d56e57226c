<script setup lang="ts">
import { ref } from 'vue';
import { LONGEST_TYPED_NAME } from '../../electron/contract/limits.ts';
import { giveName } from './client.ts';

const name = ref('');
</script>

<template>
  <form class="stack" @submit.prevent="giveName(name)">
    <label for="name">Play along for points, under any name.</label>
    <div class="flex-row">
      <input
        id="name"
        v-model="name"
        :maxlength="LONGEST_TYPED_NAME"
        placeholder="Your name"
        autocomplete="given-name"
        enterkeyhint="go"
      />
      <button class="main">Join in</button>
    </div>
  </form>
</template>

<style scoped>
div {
  gap: 0.4rem;
}
button {
  flex: none;
}
</style>
