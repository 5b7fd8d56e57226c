<script setup lang="ts">
import { Check, Circle, LoaderCircle, Minus, TriangleAlert, X } from '@lucide/vue';
import { STATE_NAMES, type CheckLine } from '../../../electron/contract/laptop-check/views.ts';

defineProps<{ lines: readonly CheckLine[] }>();

const ICONS = {
  good: Check,
  advice: TriangleAlert,
  failed: X,
  waiting: Circle,
  running: LoaderCircle,
  skipped: Minus,
};
</script>

<template>
  <ul class="panel scrolls" aria-label="What is checked">
    <li
      v-for="{ name, state, words } in lines"
      :key="name"
      class="grid-row"
      :class="state"
      :aria-label="name"
    >
      <span class="mark centred-row"><component :is="ICONS[state]" /></span>
      <div>
        <p class="spread-row">
          <b class="item-title">{{ name }}</b>
          <span class="state">{{ STATE_NAMES[state] }}</span>
        </p>
        <p class="words">{{ words }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(5, minmax(min-content, 1fr));
  gap: 0.45rem 0.6rem;
  padding: 0.6rem;
}
li {
  --tone: var(--mist);
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.9rem;
  padding: 0.35rem 1rem 0.4rem 0.9rem;
  border: 1px solid transparent;
  border-radius: 0.6rem;
  background: var(--night-lit);
}
.mark {
  width: 2.6rem;
  height: 2.6rem;
  border-radius: 50%;
  color: var(--tone);
}
.mark svg {
  width: 1.55rem;
  stroke-width: 2.5;
}
.state {
  color: var(--tone);
  font-size: 1.05rem;
  font-weight: 600;
}
.words {
  color: var(--mist);
  font-size: 1.05rem;
  line-height: 1.2;
}
.good {
  --tone: #7fdca8;
  background: var(--deep-felt);
}
.advice,
.running {
  --tone: var(--brass);
  border-color: var(--brass-line);
}
.failed {
  --tone: var(--rose);
  border-color: var(--rose);
  background: var(--claret);
}
:is(.good, .advice, .failed) .mark {
  background: var(--tone);
  color: var(--ink);
}
:is(.advice, .failed) .words {
  color: var(--ivory);
}
:is(.waiting, .skipped) b {
  color: var(--mist);
}
.running svg {
  animation: turn 1200ms infinite steps(12);
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
</style>
