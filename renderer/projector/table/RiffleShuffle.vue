<script setup lang="ts">
import CardBack from '../../ui/CardBack.vue';
</script>

<template>
  <div class="riffle" aria-hidden="true">
    <CardBack
      v-for="card in 12"
      :key="card"
      :style="{ '--side': card % 2 ? -1 : 1, '--place': card }"
    />
  </div>
</template>

<style scoped>
.riffle {
  display: grid;
  place-items: center;
}

svg {
  grid-area: 1 / 1;
  width: var(--top-cards);
  border-radius: 7% / 5%;
  box-shadow: 0 0 0.4vh rgb(0 0 0 / 45%);
  translate: 0 calc(var(--place) * -0.12vh);
  animation: riffle 450ms calc(var(--place) * 45ms) 2 ease-in-out;
}

@keyframes riffle {
  50% {
    translate: calc(var(--side) * (9vh + var(--place) * 0.4vh)) 0;
    rotate: calc(var(--side) * 14deg);
  }
}
</style>
