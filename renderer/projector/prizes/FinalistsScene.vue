<script setup lang="ts">
import { computed, watch } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import CardBack from '../../ui/CardBack.vue';
import FitText from '../../ui/FitText.vue';
import { signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';

const { view } = defineProps<{ view: SceneOf<'finalists'> }>();

/** The finalists are introduced from the last box to the first. */
const latest = computed(() => view.finalists.find(({ name }) => name !== null));
const qualification = computed(() => {
  if (!latest.value) return undefined;
  const [box, count] = [latest.value.box, latest.value.score ?? 0];
  return view.rankBy === 'gain'
    ? m.projector_finalist_gain({ box, gain: signed(count) })
    : m.projector_finalist_chips({ box, count });
});
watch(
  () => latest.value?.box,
  (box) => box && loudspeaker.play('fanfare'),
);
</script>

<template>
  <StageFrame>
    <WinnerHero
      :heading="latest ? m.projector_in_the_final() : m.projector_board({ of: 'final' })"
      :winners="latest ? { names: [latest.name ?? ''], others: 0 } : null"
      :score="qualification"
    >
      <p v-if="!latest" class="soon">
        {{
          view.finalists.length > 0
            ? m.projector_meet_the_finalists()
            : m.projector_who_has_made_it()
        }}
      </p>
    </WinnerHero>
    <!-- Box 1 is on the right, as it is at the table. -->
    <ol>
      <li
        v-for="{ box, name } in view.finalists"
        :key="box"
        class="finalist one-column"
        :class="{ met: name !== null, latest: box === latest?.box }"
      >
        <template v-if="name !== null">
          <b>{{ box }}</b>
          <FitText :text="name" :lines="2" :floor="0.66" whole dir="auto" />
        </template>
        <CardBack v-else />
      </li>
    </ol>
  </StageFrame>
</template>

<style scoped>
.soon {
  font-size: 6.5vh;
}
ol {
  display: flex;
  flex: none;
  flex-direction: row-reverse;
  justify-content: center;
  gap: 0.8vw;
  margin: 0 -2vw;
}
li {
  place-content: center;
  width: 13vw;
  height: 21vh;
  font-size: 4.4vh;
  font-weight: 700;
}
li > svg {
  justify-self: center;
  height: 17vh;
}
.met {
  padding: 0 0.5vw;
  border: 0.25vh solid var(--brass-line);
  border-radius: 1.8vh;
  background: var(--night);
  animation: turned 500ms ease-out;
}
b {
  color: var(--brass);
  font-size: 5.6vh;
}
.latest,
.latest b {
  color: var(--ink);
}
.latest {
  background: var(--brass-plate);
}
@keyframes turned {
  from {
    transform: rotateY(90deg);
  }
}
</style>
