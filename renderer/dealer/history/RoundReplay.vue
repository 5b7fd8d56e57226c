<script setup lang="ts">
import { ChevronLeft, ChevronRight, RotateCcw } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue';
import type { RoundStory } from '../../../electron/contract/history/views.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { formatTime } from '../controls/times.ts';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';
import DisputeDialog from './DisputeDialog.vue';
import ReplayFelt from './ReplayFelt.vue';
import { roundName } from './round-name.ts';

const { round } = defineProps<{ round: string }>();
const { answer: story } = useAnswer(() => ({ type: 'round', round }));

const lastIndex = computed(() => (story.value?.steps.length ?? 0) - 1);
/** A replay opens on how the round ended, which is what most questions are about. */
const chosenIndex = ref<number | null>(null);
const stepIndex = computed(() => Math.min(chosenIndex.value ?? lastIndex.value, lastIndex.value));
const step = computed(() => story.value?.steps[stepIndex.value]);

const list = useTemplateRef('list');
watch(
  stepIndex,
  () => list.value?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'center' }),
  { flush: 'post' },
);

const client = useClient();
const dialogs = useDialogs();
const isProjected = computed(() => client.evening?.replay?.round === round);
const showToRoom = (on: boolean): Promise<void> =>
  client.send({ type: 'show-round', shown: on ? { round, step: stepIndex.value } : null });
watch(stepIndex, () => isProjected.value && showToRoom(true));
onBeforeUnmount(() => isProjected.value && showToRoom(false));

function putRight({ stakes, ...told }: RoundStory): void {
  const [only, other] = stakes;
  const name = roundName(told);
  if (only && !other)
    dialogs.open(AdjustDialog, {
      guest: only.guest,
      dispute: { ...only, id: told.id, round: name },
    });
  else dialogs.open(DisputeDialog, { id: told.id, round: name, stakes });
}

function move(by: number): void {
  chosenIndex.value = Math.max(0, Math.min(lastIndex.value, stepIndex.value + by));
}
</script>

<template>
  <section v-if="story && step" class="replay panel" :aria-label="`Round ${story.number}`">
    <header>
      <h2 class="heading">{{ roundName(story) }}</h2>
      <span class="quiet">Dealt at {{ formatTime(story.at) }}</span>
    </header>
    <ol
      ref="list"
      class="long-list"
      :class="{ 'without-boxes': story.isRoomRound }"
      tabindex="0"
      aria-label="What happened"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    >
      <li
        v-for="({ words, box }, index) in story.steps"
        :key="index"
        :class="{ later: index > stepIndex }"
        :aria-current="index === stepIndex ? 'step' : undefined"
        @click="chosenIndex = index"
      >
        <span v-if="!story.isRoomRound" class="whose">{{ box ? `Box ${box}` : '' }}</span>{{
          words
        }}
      </li>
      <li v-for="(note, index) in story.notes" :key="`note ${index}`" class="note">
        {{ formatTime(note.at) }} · {{ note.words }}
      </li>
    </ol>
    <footer class="small-buttons">
      <BigButton label="From the start" :icon="RotateCcw" @click="chosenIndex = 0" />
      <BigButton label="Back" :icon="ChevronLeft" :barred="stepIndex === 0" @click="move(-1)" />
      <BigButton
        label="Forward"
        look="brass"
        :icon="ChevronRight"
        :barred="stepIndex === lastIndex"
        @click="move(1)"
      />
      <BigButton
        :label="isProjected ? 'Stop showing it' : 'Show the room'"
        :look="isProjected ? 'ivory' : 'dark'"
        @click="showToRoom(!isProjected)"
      />
      <BigButton
        class="wide"
        label="Put it right"
        :barred="story.stakes.length === 0"
        @click="putRight(story)"
      />
    </footer>
    <ReplayFelt class="felt" :step :boxes="story.boxes" :is-room-round="story.isRoomRound" />
  </section>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 33rem;
  gap: 0.5rem 0.7rem;
  padding: 0.6rem;
}
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  padding: 0.3rem 0.6rem 0.5rem;
  border-bottom: 1px solid var(--brass-faint);
}
h2 {
  font-size: 1.5rem;
}
li {
  display: grid;
  grid-template-columns: 3.2rem minmax(0, 1fr);
  align-items: baseline;
  padding: 0.3rem 0.6rem;
  border-radius: 0.4rem;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.without-boxes li {
  display: block;
}
.whose {
  color: var(--brass);
  font-size: 0.95rem;
}
.later {
  color: #8fa398;
}
[aria-current] {
  background: var(--ivory);
  font-weight: 600;
}
[aria-current],
[aria-current] .whose {
  color: var(--ink);
}
.note {
  display: block;
  margin-top: 0.3rem;
  border-left: 0.2rem solid var(--rose);
  background: var(--night-lit);
  color: var(--rose);
  cursor: default;
}
footer {
  --button-padding: 0.5rem;

  display: grid;
  grid-template-columns: 1.5fr 1fr 1fr;
  gap: 0.4rem;
}
.wide {
  grid-column: span 2;
}
.felt {
  grid-area: 1 / 2 / 4;
}
</style>
