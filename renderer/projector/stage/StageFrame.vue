<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import LogoCard from '../../ui/LogoCard.vue';
import { brand } from '../client.ts';

defineProps<{ searching?: boolean }>();

/** Each beam hangs this far from the middle, as a share of the way to the edge. */
const BEAMS = [-1, -0.5, 0.5, 1];
</script>

<template>
  <section class="ceremony fills flex-column" :class="{ searching }">
    <div class="lights fills" aria-hidden="true">
      <i v-for="side in BEAMS" :key="side" :style="{ '--from': side }" />
    </div>
    <header class="centred-row">
      <LogoCard v-if="brand.logo" :logo="brand.logo" />
      <h1 class="display"><FitText :text="brand.title ?? ''" :floor="0.55" /></h1>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.ceremony {
  padding: 2.6vh 4vw 6vh;
  background:
    radial-gradient(ellipse 48% 46% at 50% 44%, rgb(240 208 137 / 20%), transparent),
    radial-gradient(ellipse 75% 80% at 50% 45%, rgb(0 0 0 / 25%), rgb(0 0 0 / 82%));
  text-align: center;
  isolation: isolate;
}
header {
  --logo-width: 24vw;
  --logo-height: 9vh;

  flex: none;
  gap: 2.4vh;
  height: 9vh;
}
h1 {
  min-width: 0;
  font-size: 4.6vh;
}
.lights {
  z-index: -1;
  overflow: hidden;
}
i {
  --lean: calc(var(--from) * 42deg);

  position: absolute;
  top: -12vh;
  left: calc(50% + var(--from) * 46vw - 40vh);
  width: 80vh;
  height: 150vh;
  background: conic-gradient(
    from 168deg at 50% 0,
    transparent,
    rgb(255 240 200 / 15%) 9deg 15deg,
    transparent 24deg
  );
  mask-image: linear-gradient(black 20%, transparent 85%);
  transform: rotate(var(--lean));
  transform-origin: 50% 0;
}
@supports (transform: rotate(atan2(1vw, 1vh))) {
  i {
    --lean: atan2(var(--from) * 40vw, 80vh);
  }
}
.searching i {
  animation: sweep 1200ms ease-in-out infinite;
}
.searching i:nth-child(even) {
  animation-direction: reverse;
}
@keyframes sweep {
  25% {
    transform: rotate(calc(var(--lean) + 22deg));
  }
  75% {
    transform: rotate(calc(var(--lean) - 22deg));
  }
}
</style>
