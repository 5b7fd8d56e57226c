<script setup lang="ts">
import { computed } from 'vue';
import { sumOf } from '../../../electron/contract/lists.ts';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { colourOf } from '../../../electron/contract/roulette/rules.ts';
import FitText from '../../ui/FitText.vue';
import '../../ui/roulette/pockets.css';
import { figure, signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { placeWords } from '../../ui/roulette/words.ts';
import SceneHeading from '../SceneHeading.vue';
import { storyWords } from './story-words.ts';

const { view } = defineProps<{ view: SceneOf<'replay'> & { isSpin: true } }>();

const MOST_ROWS = 7;

/** The bets that do not fit share the last row, so that the columns still add up. */
const rows = computed(() => {
  const bets = view.step.bets.map(({ on, amount, net }) => ({
    words: placeWords(on),
    amount,
    net,
  }));
  if (bets.length <= MOST_ROWS) return bets;
  const rest = bets.splice(MOST_ROWS - 1);
  return bets.concat({
    words: m.projector_replay_other_bets({ count: rest.length }),
    amount: sumOf(rest, ({ amount }) => amount),
    net: view.step.pocket === null ? null : sumOf(rest, ({ net }) => net ?? 0),
  });
});
</script>

<template>
  <section class="replay one-column">
    <SceneHeading
      :heading="m.projector_spin_number({ number: view.number })"
      :aside="m.projector_replay_aside()"
    />
    <p class="words" role="status">
      <FitText :text="storyWords(view.step.facts)" :lines="2" :floor="0.6" whole />
    </p>
    <div class="spin centred-row">
      <strong :class="view.step.pocket && colourOf(view.step.pocket)">{{
        view.step.pocket ?? '?'
      }}</strong>
      <table v-if="rows.length > 0">
        <thead>
          <tr>
            <th>{{ m.projector_replay_bet() }}</th>
            <th>{{ m.projector_replay_staked() }}</th>
            <th>{{ view.step.pocket === null ? '' : m.projector_replay_result() }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ words, amount, net } in rows" :key="words" :class="{ won: (net ?? 0) > 0 }">
            <td><FitText :text="words" :floor="0.7" /></td>
            <td>{{ figure(amount) }}</td>
            <td>{{ net === null ? '' : signed(net) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.replay {
  position: absolute;
  inset: 3vh 4vw 6vh;
  grid-template-rows: auto 15vh minmax(0, 1fr);
  gap: 2.5vh;
  font-weight: 600;
}
.words {
  align-content: center;
  padding: 0 5vh;
  border: 0.3vh solid var(--brass);
  border-radius: 8vh;
  background: var(--night);
  font-size: 5.6vh;
  text-align: center;
}
.spin {
  gap: 5vw;
}
strong {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border: 0.6vh solid var(--brass);
  border-radius: 50%;
  font-size: min(20vh, 12vw);
}
table {
  width: min(62vw, 104vh);
  border-spacing: 0 0.5vh;
  table-layout: fixed;
  font-size: min(5vh, 3.6vw);
  text-align: right;
  white-space: nowrap;
}
th,
td {
  padding: 0 1.2vw;
}
th {
  color: var(--brass);
  font-size: 3.8vh;
  font-weight: 600;
}
td {
  height: 7vh;
  background: var(--night);
}
tr > :first-child {
  width: 42%;
  border-radius: 1vh 0 0 1vh;
  text-align: left;
}
tr > :last-child {
  border-radius: 0 1vh 1vh 0;
}
.won td {
  background: var(--brass);
  color: var(--ink);
}
</style>
