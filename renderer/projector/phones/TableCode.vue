<script setup lang="ts">
import QrCode from '../../ui/QrCode.vue';

defineProps<{ address: string }>();
</script>

<template>
  <figure class="table-code centred-row" aria-label="Play along">
    <figcaption class="display">Play<br />along</figcaption>
    <QrCode :text="address" />
    <span>on your<br />phone</span>
  </figure>
</template>

<style scoped>
.table-code {
  gap: 1.2vw;
  padding-left: 5vw;
  font-size: min(3.8vh, 2.1vw);
}
figcaption,
span {
  flex: 1 0 0;
}
figcaption {
  text-align: right;
}
svg {
  width: calc(var(--spotlight-top) - 4vh);
  border-radius: 1vh;
}
</style>
