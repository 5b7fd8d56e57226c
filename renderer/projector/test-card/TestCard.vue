<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
</script>

<template>
  <section class="card fills">
    <i v-for="corner in 4" :key="corner" />
    <div class="circle">
      <h1 class="display"><FitText :text="m.projector_test_card()" :floor="0.5" /></h1>
      <p>{{ m.projector_test_card_help() }}</p>
      <div class="greys">
        <b
          v-for="step in 8"
          :key="step"
          :style="{ background: `hsl(0 0% ${((step - 1) * 100) / 7}%)` }"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.card {
  display: grid;
  place-items: center;
  border: 0.6vh solid var(--brass);
  background:
    linear-gradient(rgb(255 255 255 / 12%) 1px, transparent 0) center / 10vh 10vh,
    linear-gradient(90deg, rgb(255 255 255 / 12%) 1px, transparent 0) center / 10vh 10vh;
}
i {
  position: absolute;
  top: 0;
  left: 0;
  width: 12vh;
  height: 12vh;
  background: var(--brass);
  clip-path: polygon(0 0, 100% 0, 0 100%);
}
i:nth-child(2) {
  inset: 0 0 auto auto;
  rotate: 90deg;
}
i:nth-child(3) {
  inset: auto 0 0 auto;
  rotate: 180deg;
}
i:nth-child(4) {
  inset: auto auto 0 0;
  rotate: 270deg;
}
.circle {
  display: grid;
  grid-template-columns: 64vh;
  place-content: center;
  gap: 3vh;
  width: 80vh;
  height: 80vh;
  border: 0.6vh solid var(--brass);
  border-radius: 50%;
  background: var(--night);
  font-size: 4.5vh;
  text-align: center;
}
h1 {
  font-size: 10vh;
}
p {
  white-space: pre-line;
}
.greys {
  display: grid;
  grid-auto-flow: column;
  height: 7vh;
  border: 1px solid var(--brass-line);
}
</style>
