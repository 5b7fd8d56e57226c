<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { Leader } from '../../../electron/contract/projector-view.ts';
import type { Logo } from '../../../electron/contract/show.ts';
import FitText from '../../ui/FitText.vue';
import SceneHeading from '../SceneHeading.vue';

const { leaders } = defineProps<{ title: string; leaders: readonly Leader[]; logo: Logo | null }>();

const ROWS = 8;
const PAGE_MS = 8000;

const page = ref(0);
const pages = computed(() => Math.max(1, Math.ceil(leaders.length / ROWS)));
const shown = computed(() => leaders.slice(page.value * ROWS, (page.value + 1) * ROWS));
/** While everyone is level, nobody wears the leader's brass. */
const anyoneAhead = computed(() => leaders.some(({ rank }) => rank > 1));

const turner = setInterval(() => (page.value = (page.value + 1) % pages.value), PAGE_MS);
onBeforeUnmount(() => clearInterval(turner));
</script>

<template>
  <section class="board">
    <SceneHeading heading="Leaderboard" :aside="title" :logo />
    <TransitionGroup v-if="leaders.length > 0" :key="page" tag="ol" move-class="moving">
      <li
        v-for="{ id, rank, name, chips } in shown"
        :key="id"
        :class="{ first: rank === 1 && anyoneAhead }"
      >
        <b class="rank">{{ rank }}</b>
        <span class="name"><FitText :text="name" :floor="0.8" dir="auto" /></span>
        <b>{{ figure(chips) }}</b>
      </li>
    </TransitionGroup>
    <p v-else class="nobody">Take a seat, and be the first name here</p>
    <p v-if="pages > 1" class="page">{{ page + 1 }} of {{ pages }}</p>
  </section>
</template>

<style scoped>
.board {
  position: absolute;
  inset: 3vh max(6vw, 50vw - 66vh) 0;
}
ol {
  display: grid;
  gap: 1vh;
  margin-top: 2.2vh;
  animation: arrive 500ms;
}
li {
  display: grid;
  grid-template-columns: 10vh minmax(0, 1fr) auto;
  align-items: center;
  gap: 3vh;
  height: 8.8vh;
  padding: 0 4vh 0 1.5vh;
  border: max(1px, 0.2vh) solid var(--brass-faint);
  border-radius: 4.4vh;
  background: var(--night);
  font-size: 5.8vh;
  font-weight: 600;
}
b {
  color: var(--brass);
}
.rank {
  text-align: center;
}
.name {
  text-align: left;
}
.first {
  background: var(--brass-plate);
  color: var(--ink);
}
.first b {
  color: inherit;
}
.moving {
  transition: transform 700ms ease-in-out;
}
.nobody {
  margin-top: 30vh;
  font-size: 6vh;
  text-align: center;
}
.page {
  position: absolute;
  right: 4vh;
  bottom: 1.4vh;
  font-size: 3.2vh;
}
@keyframes arrive {
  from {
    opacity: 0;
  }
}
</style>
