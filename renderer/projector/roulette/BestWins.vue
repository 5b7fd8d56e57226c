<script setup lang="ts">
import type { SpinResults } from '../../../electron/contract/roulette/views.ts';
import FitText from '../../ui/FitText.vue';
import { signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { placeWords } from '../../ui/roulette/words.ts';

defineProps<{ results: SpinResults }>();
</script>

<template>
  <section class="best-wins one-column" :aria-label="m.projector_spin_best()">
    <div class="heading spread-row">
      <h2 class="display shrinks"><FitText :text="m.projector_spin_best()" /></h2>
      <span>{{ m.projector_spin_guests_won({ count: results.won }) }}</span>
    </div>
    <ol>
      <li
        v-for="({ name, net, on }, place) in results.winners"
        :key="place"
        :style="{ '--place': place }"
      >
        <span class="name"><FitText :text="name" dir="auto" /></span>
        <p>
          <b class="brass-text"><FitText :text="signed(net)" :floor="0.5" /></b>
          <span class="shrinks"
            ><FitText
              :text="m.projector_spin_won_on({ place: placeWords(on) })"
              :lines="2"
              :floor="0.6"
              whole
          /></span>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.best-wins {
  align-content: center;
  gap: 0.6vh;
}
.heading {
  gap: 1vw;
  white-space: nowrap;
  color: var(--mist);
  font-size: min(3.4vh, 2.3vw);
}
h2 {
  font-size: inherit;
}
ol {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 1.2vw;
}
li {
  animation: rise 400ms calc(var(--before-paying) + var(--place) * 220ms) ease-out backwards;
}
li + li {
  padding-left: 1.2vw;
  border-left: 1px solid var(--brass-faint);
}
.name {
  font-size: 4.8vh;
  font-weight: 600;
  line-height: 5.8vh;
}
p {
  display: flex;
  align-items: center;
  gap: 0.7vw;
  height: 6vh;
  color: var(--mist);
  font-size: min(3vh, 1.8vw);
  line-height: 1;
  text-wrap: balance;
}
b {
  flex: none;
  max-width: 56%;
  font-size: min(5.4vh, 3.4vw);
  line-height: 1.15;
}
@keyframes rise {
  from {
    opacity: 0;
    transform: translateY(1.5vh);
  }
}
</style>
