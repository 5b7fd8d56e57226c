<script setup lang="ts">
import { computed } from 'vue';
import type { Leader } from '../../../electron/contract/projector-view.ts';

import FitText from '../../ui/FitText.vue';
import { leaderScore } from '../../ui/prize-words.ts';
import { m } from '../../ui/messages.ts';
import { useTurns } from '../taking-turns.ts';

const { leaders, upNext } = defineProps<{
  leaders: readonly Leader[];
  upNext: readonly string[];
}>();

const TURN_MS = 7000;

/** There is room for one list, so the leaders and the waiting list take turns. */
const queuesTurn = useTurns(() => leaders.length > 0 && upNext.length > 0, TURN_MS);

const showsQueue = computed(() => upNext.length > 0 && queuesTurn.value);
const heading = computed(() =>
  showsQueue.value ? m.projector_table_up_next() : m.projector_table_chip_leaders(),
);
const rows = computed((): readonly Leader[] =>
  showsQueue.value
    ? upNext.map((name, index) => ({ id: String(index), rank: index + 1, name, score: 0 }))
    : leaders,
);
</script>

<template>
  <section :key="heading" class="board night-plate" :aria-label="heading">
    <h2 v-if="rows.some(({ away }) => away)" class="display">
      <FitText :floor="0.6"
        >{{ m.projector_table_leaders()
        }}<small>{{ m.projector_table_chips_out() }}</small></FitText
      >
    </h2>
    <h2 v-else class="display"><FitText :text="heading" /></h2>
    <ol>
      <li v-for="row in rows" :key="row.id" class="grid-row">
        <b>{{ row.rank }}</b>
        <span class="name"><FitText :text="row.name" :floor="0.82" dir="auto" /></span>
        <b v-if="rows === leaders">{{ leaderScore(row) }}{{ row.away && '*' }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.board {
  padding: 1vh 1vw 0.4vh;
  border-radius: 1.6vh;
  font-size: clamp(3vh, 2.1vw, 3.7vh);
}
h2 {
  margin-bottom: 0.6vh;
  font-size: 0.8em;
  letter-spacing: 0.05em;
  text-align: center;
}
li {
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0.7vw;
  padding: 0.35vh 0;
  border-top: 1px solid var(--night-lit);
  font-weight: 600;
}
.name {
  text-align: left;
}
b {
  color: var(--brass);
  font-weight: 600;
}

small {
  margin-left: 0.6em;
  color: var(--mist);
  font: 500 1em var(--text);
  letter-spacing: 0;
}
</style>
