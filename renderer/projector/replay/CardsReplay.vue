<script setup lang="ts">
import { computed } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import SceneHeading from '../SceneHeading.vue';
import { storyWords } from './story-words.ts';

const { view } = defineProps<{ view: SceneOf<'replay'> & { isSpin: false } }>();

const MOST_NAMED = 7;

/** A guest's step shows their box alone, and one of the dealer's shows every box. */
const boxes = computed(() =>
  view.boxes
    .map((box, index) => ({
      number: box.number,
      name: 'guests' in box ? m.common_guests({ count: box.guests }) : box.name,
      hands: view.step.hands[index] ?? [],
    }))
    .filter(({ number }) => view.step.box === null || number === view.step.box),
);
/** A room round's groups come largest first, and only those that fit whole are shown. */
const shownBoxes = computed(() => {
  let hands = 0;
  return boxes.value.filter(
    (box) => !view.isRoomRound || (hands += box.hands.length) <= MOST_NAMED,
  );
});
const hands = computed(() =>
  shownBoxes.value.flatMap(({ number, name, hands: held }) =>
    held.map((hand) => ({ ...hand, number, name })),
  ),
);
</script>

<template>
  <section class="replay one-column">
    <SceneHeading
      :heading="view.isRoomRound ? m.projector_room_round(view) : m.projector_table_round(view)"
      :aside="
        shownBoxes.length < boxes.length
          ? m.projector_replay_commonest()
          : m.projector_replay_aside()
      "
    />
    <div class="hand dealer centred-row">
      <b class="display">{{ m.common_dealer() }}</b>
      <div class="cards shrinks">
        <CardFan
          :cards="view.step.dealer.cards"
          :hole-card="view.step.dealer.holeCardDown"
          :step="0.6"
        />
      </div>
      <strong v-if="view.step.dealer.cards.length > 0">{{ view.step.dealer.total }}</strong>
    </div>
    <p class="words" role="status">
      <FitText :text="storyWords(view.step.facts)" :lines="2" :floor="0.6" whole />
    </p>
    <ul class="grid-row" :class="{ level: view.isRoomRound }" :style="{ '--hands': hands.length }">
      <li v-for="({ number, name, cards, total }, index) in hands" :key="index" class="one-column">
        <div class="cards shrinks"><CardFan :cards /></div>
        <strong v-if="cards.length > 0">{{ total }}</strong>
        <FitText
          :text="hands.length > MOST_NAMED ? String(number) : name"
          :floor="0.7"
          dir="auto"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.replay {
  position: absolute;
  inset: 3vh 4vw 6vh;
  grid-template-rows: auto 22vh 15vh minmax(0, 1fr);
  gap: 1.5vh;
  font-size: 4.6vh;
  font-weight: 600;
  text-align: center;
}
.dealer {
  --card-width: 14vh;

  gap: 4vh;
}
strong {
  color: var(--brass);
  font-size: 8vh;
}
.words {
  align-content: center;
  padding: 0 5vh;
  border: 0.3vh solid var(--brass);
  border-radius: 8vh;
  background: var(--night);
  font-size: 5.6vh;
}
ul {
  --card-width: min(15vh, 48vw / var(--hands));

  grid-auto-columns: minmax(0, 50vh);
  grid-auto-flow: column;
  justify-content: center;
  gap: 1vw;
}
/* A room round's hands are of every length, so their totals are lined up. */
.level {
  align-content: center;
  align-items: end;
}
li {
  justify-items: center;
}
li .cards {
  max-width: 100%;
}
li strong {
  font-size: min(8vh, 70vw / var(--hands));
}
</style>
