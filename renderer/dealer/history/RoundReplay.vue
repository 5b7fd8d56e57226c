<script setup lang="ts">
import { ChevronLeft, ChevronRight, RotateCcw } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue';
import type { RoundStory } from '../../../electron/contract/history/views.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { filterByNameOrNumber } from '../controls/name-filter.ts';
import SearchField from '../controls/SearchField.vue';
import { formatTime } from '../controls/times.ts';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';
import DisputeDialog from './DisputeDialog.vue';
import ReplayFelt from './ReplayFelt.vue';
import { roundName } from './round-name.ts';
import SpinBets from './SpinBets.vue';

const { round } = defineProps<{ round: string }>();
const { answer: story } = useAnswer(() => ({ type: 'round', round }));

const lastIndex = computed(() => (story.value?.steps.length ?? 0) - 1);
/** A replay opens on how the round ended, which is what most questions are about. */
const chosenIndex = ref<number | null>(null);
const stepIndex = computed(() => Math.min(chosenIndex.value ?? lastIndex.value, lastIndex.value));
const step = computed(() => story.value?.steps[stepIndex.value]);
const cardsStep = computed(() => !story.value?.isSpin && story.value?.steps[stepIndex.value]);
const spinStep = computed(() => story.value?.isSpin && story.value.steps[stepIndex.value]);
const hasBoxes = computed(() => !story.value?.isSpin && !story.value?.isRoomRound);

/** A spin has a step for each guest, so a crowd's needs the search. */
const MOST_WITHOUT_SEARCH = 12;
const search = ref('');
const lines = computed(() => {
  const all = (story.value?.steps ?? []).map((each, index) => ({
    index,
    words: each.words,
    box: 'box' in each ? each.box : null,
    guest: 'guest' in each ? each.guest : null,
  }));
  if (!search.value.trim()) return all;
  const guests = all.flatMap(({ guest, ...line }) => (guest ? { ...line, guest } : []));
  return filterByNameOrNumber(guests, search.value, ({ guest }) => guest);
});
// The room is not shown each guest whom the typing passes on its way.
watch(search, () => {
  if (search.value.trim() && lines.value[0] && (!isProjected.value || lines.value.length === 1))
    chosenIndex.value = lines.value[0].index;
});

const list = useTemplateRef('list');
watch(
  [stepIndex, search],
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
  const disputed = { id: told.id, round: roundName(told), isSpin: told.isSpin };
  if (only && !other)
    dialogs.open(AdjustDialog, {
      guest: only.guest,
      dispute: { ...only, ...disputed },
    });
  else dialogs.open(DisputeDialog, { ...disputed, stakes });
}

function move(by: number): void {
  chosenIndex.value = Math.max(0, Math.min(lastIndex.value, stepIndex.value + by));
}
</script>

<template>
  <section
    v-if="story && step"
    class="replay panel"
    :aria-label="`${story.isSpin ? 'Spin' : 'Round'} ${story.number}`"
  >
    <header>
      <h2 class="heading">{{ roundName(story) }}</h2>
      <span class="quiet">{{ story.isSpin ? 'Spun' : 'Dealt' }} at {{ formatTime(story.at) }}</span>
      <div v-if="story.isSpin && story.steps.length > MOST_WITHOUT_SEARCH" class="search">
        <SearchField v-model="search" label="Find a guest" />
      </div>
    </header>
    <ol
      ref="list"
      class="long-list"
      :class="{ 'without-boxes': !hasBoxes }"
      tabindex="0"
      aria-label="What happened"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    >
      <li
        v-for="{ words, box, index } in lines"
        :key="index"
        :class="{ later: index > stepIndex }"
        :aria-current="index === stepIndex ? 'step' : undefined"
        @click="chosenIndex = index"
      >
        <span v-if="hasBoxes" class="whose">{{ box ? `Box ${box}` : '' }}</span>{{ words }}
      </li>
      <li v-if="lines.length === 0" class="nobody quiet">
        Nobody by that name or number bet on it.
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
    <SpinBets v-if="spinStep" class="felt" :step="spinStep" />
    <ReplayFelt
      v-else-if="cardsStep && !story.isSpin"
      class="felt"
      :step="cardsStep"
      :boxes="story.boxes"
      :is-room-round="story.isRoomRound"
    />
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
  flex-wrap: wrap;
  gap: 0.4rem;
  align-items: baseline;
  justify-content: space-between;
  padding: 0.3rem 0.6rem 0.5rem;
  border-bottom: 1px solid var(--brass-faint);
}
.search {
  flex-basis: 100%;
}
.nobody {
  cursor: default;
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
