<script setup lang="ts">
import { Download, Projector } from '@lucide/vue';
import type { OpenSessionView } from '../../electron/contract/dealer-view.ts';
import { figure } from '../../electron/contract/figures.ts';
import { usePit } from './stores/pit.ts';
import { SCREENS, useScreen } from './stores/screen.ts';

defineProps<{ session: OpenSessionView | null }>();
const pit = usePit();
const screen = useScreen();
const showProjector = (): void => void window.dealer.showProjector();
</script>

<template>
  <!-- A click here takes no focus, so that Enter still deals. -->
  <header class="bar" @mousedown.prevent>
    <h1 class="display">Seven Boxes</h1>
    <nav v-if="session">
      <button
        v-for="name in SCREENS"
        :key="name"
        :aria-current="screen.current === name ? 'page' : undefined"
        @click="screen.go(name)"
      >
        {{ name }}
      </button>
    </nav>
    <span class="gap" />
    <template v-if="session">
      <p>
        Round <b>{{ figure(session.felt.round) }}</b>
      </p>
      <p v-if="session.felt.shoe.shuffleNext" class="cut">Shuffle at the next deal</p>
      <p v-else>
        Shoe <b>{{ session.felt.shoe.percentLeft }}%</b>
      </p>
      <button class="tool" @click="pit.exportTotals(session.id)"><Download />Export totals</button>
    </template>
    <button class="tool" @click="showProjector"><Projector />Show projector</button>
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: 1.5rem;
  padding: 0 0.9rem;
  border-bottom: 1px solid var(--brass-faint);
  background: var(--night);
  color: var(--mist);
  font-size: 1.1rem;
  white-space: nowrap;
}
h1 {
  font-size: 1.25rem;
}
nav {
  display: flex;
  align-self: stretch;
}
nav button {
  padding: 0 1.1rem;
}
button {
  outline-offset: -0.25rem;
}
button:hover,
b {
  color: var(--ivory);
}
[aria-current] {
  color: var(--ivory);
  font-weight: 700;
  box-shadow: inset 0 -0.2rem var(--brass);
}
.gap {
  flex: 1;
}
b {
  margin-left: 0.2rem;
}
.cut {
  color: var(--brass);
}
.tool {
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 0.45rem;
}
.tool svg {
  width: 1.2rem;
  height: 1.2rem;
  color: var(--brass);
}
</style>
