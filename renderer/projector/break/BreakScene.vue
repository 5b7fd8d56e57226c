<script setup lang="ts">
import type { Logo } from '../../../electron/contract/show.ts';
import FitText from '../../ui/FitText.vue';
import LogoCard from '../../ui/LogoCard.vue';
import { PIPS } from '../../ui/suits.ts';
import TableRail from '../TableRail.vue';

defineProps<{ title: string; message: string; logo: Logo | null; sponsors: readonly Logo[] }>();
</script>

<template>
  <TableRail :middle="92" :rise="20" />
  <section class="break" :class="{ sponsored: sponsors.length > 0 }">
    <LogoCard v-if="logo && sponsors.length === 0" class="own" :logo />
    <h1 class="display"><FitText :text="title" :floor="0.4" /></h1>
    <div class="suits" aria-hidden="true">
      <svg v-for="(d, suit) in PIPS" :key="suit" viewBox="0 0 100 100"><path :d /></svg>
    </div>
    <p>
      <FitText
        :text="message"
        :lines="sponsors.length > 0 || logo ? 2 : 3"
        :floor="0.4"
        whole
        dir="auto"
      />
    </p>
    <div
      v-if="sponsors.length > 0"
      class="sponsors"
      :class="{ many: sponsors.length > 4 }"
      :style="{ '--across': Math.ceil(sponsors.length / (sponsors.length > 4 ? 2 : 1)) }"
    >
      <h2 class="display">With thanks to</h2>
      <LogoCard v-for="sponsor in sponsors" :key="sponsor.id" :logo="sponsor" />
    </div>
  </section>
</template>

<style scoped>
.break {
  position: absolute;
  inset: 0 9vw 20vh;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 4vh;
  text-align: center;
}
h1 {
  font-size: 7vh;
}
.suits {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 2.5vh;
  fill: var(--brass-line);
}
.suits::before,
.suits::after {
  content: '';
  width: 20vh;
  border-top: 0.25vh solid var(--brass-line);
}
svg {
  width: 4vh;
}
p {
  font-size: 12vh;
  font-weight: 600;
  text-wrap: balance;
}

.own {
  --logo-width: 44vw;
  --logo-height: 20vh;

  justify-self: center;
}

.sponsored {
  bottom: 16vh;
  gap: 2vh;
}

.sponsored p {
  font-size: 8.5vh;
}

.sponsors {
  --logo-width: min(36vw, 82vw / var(--across) - 2vw);
  --logo-height: 19vh;

  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 1.8vh 1.6vw;
  margin-top: 1.5vh;
}

.many {
  --logo-height: 13vh;
}

h2 {
  flex-basis: 100%;
  color: var(--mist);
  font-size: 3.8vh;
}
</style>
