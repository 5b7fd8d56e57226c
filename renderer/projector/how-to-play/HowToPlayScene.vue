<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import SceneHeading from '../SceneHeading.vue';
import { limitsWords } from '../table/announcement.ts';
import { useTurns } from '../taking-turns.ts';
import { writeLessons } from './lessons.ts';

const RoulettePayouts = defineAsyncComponent(() => import('../roulette/RoulettePayouts.vue'));

const { view } = defineProps<{ view: SceneOf<'how-to-play'> }>();

const TURN_MS = 12_000;

const isBlackjacksTurn = useTurns(() => view.roulette !== null, TURN_MS);
</script>

<template>
  <section class="lessons head-and-body">
    <SceneHeading
      :heading="
        isBlackjacksTurn ? m.projector_lessons_heading() : m.projector_lessons_roulette_pays()
      "
      :aside="limitsWords(view)"
    />
    <RoulettePayouts v-if="view.roulette && !isBlackjacksTurn" :rules="view.roulette" />
    <ul v-else>
      <li
        v-for="{ heading, words, cards } in writeLessons(view.rules)"
        :key="heading"
        class="grid-row"
      >
        <div class="example"><CardFan :cards /></div>
        <div>
          <h2 class="display"><FitText :text="heading" /></h2>
          <p><FitText :text="words" :lines="4" whole /></p>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.lessons {
  position: absolute;
  inset: 3vh 4vw 6vh;
  gap: 2.2vh;
}
ul {
  display: grid;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  gap: 1.8vh;
}
li {
  --card-width: min(12vh, 6.6vw);
  grid-template-columns: calc(var(--card-width) * 1.5) minmax(0, 1fr);
  gap: 1.8vw;
  padding: 0 1.8vw;
  border: max(1px, 0.2vh) solid var(--brass-faint);
  border-radius: 2vh;
  background: var(--night);
}
.example {
  display: flex;
  justify-content: center;
}
h2 {
  font-size: 4.8vh;
}
p {
  font-size: min(4.1vh, 2.6vw);
  text-wrap: balance;
}
</style>
