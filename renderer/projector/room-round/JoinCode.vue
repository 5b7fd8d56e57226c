<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import QrCode from '../../ui/QrCode.vue';

defineProps<{ address: string; words: string }>();
</script>

<template>
  <figure class="join-code night-plate">
    <QrCode :text="address" />
    <figcaption><FitText :text="words" :floor="0.5" /></figcaption>
  </figure>
</template>

<style scoped>
.join-code {
  padding: 0.22em 0.22em 0.1em;
  border-radius: 1.6vh;
  color: var(--brass);
  font-size: var(--code-words, 4.6vh);
  font-weight: 600;
  line-height: 1.35;
  text-align: center;
}
svg {
  display: block;
  border-radius: 0.8vh;
}
</style>
