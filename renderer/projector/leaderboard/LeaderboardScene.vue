<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue';
import type { Board, Leader } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { leaderScore, tieBreakWords } from '../../ui/prize-words.ts';
import SceneHeading from '../SceneHeading.vue';

const { boards } = defineProps<{ boards: readonly Board[] }>();

const ROWS = 8;
const PAGE_MS = 8000;

const pagesOf = ({ leaders, ...board }: Board): (Board & { level: boolean })[] =>
  Array.from({ length: Math.ceil(leaders.length / ROWS) }, (_, page) => ({
    ...board,
    leaders: leaders.slice(page * ROWS, (page + 1) * ROWS),
    // While everyone is level, nobody wears a medal.
    level: leaders.every(({ rank }) => rank === 1),
  }));

const pages = computed(() => {
  const all = boards.map(pagesOf);
  // Every board's first page comes first, or a long list would keep the teams waiting for minutes.
  return [...all.flatMap((each) => each.slice(0, 1)), ...all.flatMap((each) => each.slice(1))];
});
const turnedTo = ref(0);
const pageIndex = computed(() => Math.min(turnedTo.value, pages.value.length - 1));
const page = computed(() => pages.value[pageIndex.value]);

function rowOf(
  leader: Leader,
): Record<'id' | 'name' | 'score' | 'aside', string> & { rank: number } {
  const { id, rank, name, yetToPlay, away, decidedBy } = leader;
  const chipsOut = away ? m.common_chips_out({ chips: figure(away) }) : '';
  return {
    id,
    rank,
    name: yetToPlay ? m.projector_yet_to_play({ count: yetToPlay }) : name,
    score: leaderScore(leader),
    aside: decidedBy ? tieBreakWords(decidedBy) : chipsOut,
  };
}

const timer = setInterval(
  () => (turnedTo.value = (pageIndex.value + 1) % (pages.value.length || 1)),
  PAGE_MS,
);
onBeforeUnmount(() => clearInterval(timer));

const climbs = shallowRef(new Map<string, number>());
watch(
  () => boards.flatMap(({ leaders }) => leaders),
  (now, before) => {
    const was = new Map(before.map(({ id, rank }) => [id, rank]));
    const moves = new Map(now.map(({ id, rank }) => [id, (was.get(id) ?? rank) - rank]));
    if ([...moves.values()].some(Boolean)) climbs.value = moves;
  },
);
</script>

<template>
  <section class="board">
    <SceneHeading
      :heading="m.projector_board({ of: page?.of ?? 'guests' })"
      :aside="page ? m.projector_board_measure({ measure: page.measure }) : ''"
    />
    <TransitionGroup v-if="page" :key="pageIndex" tag="ol" move-class="moving">
      <li
        v-for="{ id, rank, name, score, aside } in page.leaders.map(rowOf)"
        :key="id"
        class="grid-row"
        :data-place="page.level ? null : rank"
      >
        <b class="rank">{{ rank }}</b>
        <span class="name"><FitText :text="name" :floor="0.8" dir="auto" /></span>
        <component
          :is="(climbs.get(id) ?? 0) > 0 ? ArrowUp : ArrowDown"
          :class="{ still: !climbs.get(id) }"
        />
        <b
          ><small v-if="aside">{{ aside }}</small
          >{{ score }}</b
        >
      </li>
    </TransitionGroup>
    <p v-else class="nobody">{{ m.projector_board_is_empty() }}</p>
    <p v-if="pages.length > 1" class="page">
      {{ m.projector_board_page({ page: pageIndex + 1, pages: pages.length }) }}
    </p>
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
  margin-top: 2vh;
  animation: fade-in 500ms;
}

li {
  grid-template-columns: 7vh minmax(0, 1fr) auto auto;
  gap: 3vh;
  height: 8.7vh;
  padding: 0 4vh 0 0.8vh;
  border: max(1px, 0.2vh) solid var(--brass-faint);
  border-radius: 4.4vh;
  background: linear-gradient(var(--night-lit), var(--night) 60%);
  box-shadow: 0 0.5vh 1.2vh rgb(0 0 0 / 35%);
  font-size: 5.8vh;
  font-weight: 600;
}

b {
  color: var(--brass);
}

.rank {
  display: grid;
  align-content: center;
  height: 7vh;
  border-radius: 50%;
  font-size: 4.8vh;
  text-align: center;
}

small {
  margin-right: 3vh;
  font-size: 3.8vh;
  font-weight: 500;
}

.name {
  text-align: left;
}

svg {
  width: 4.4vh;
  stroke-width: 3;
}

.still {
  visibility: hidden;
}

[data-place='1'] {
  background: var(--brass-plate);
  color: var(--ink);
}

[data-place='1'] b {
  color: inherit;
}

[data-place='1'] .rank {
  background: var(--night);
  color: var(--brass);
}

[data-place='2'] .rank {
  background: var(--silver-plate);
  color: var(--ink);
}

[data-place='3'] .rank {
  background: var(--bronze-plate);
  color: var(--ink);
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
</style>
