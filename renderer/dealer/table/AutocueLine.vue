<script setup lang="ts">
import { computed } from 'vue';
import type { Beat } from '../../../electron/contract/table/felt-view.ts';
import { useClosingCall } from '../../ui/closing.ts';
import FitText from '../../ui/FitText.vue';
import { cueForBeat, cueForEvening } from './autocue.ts';
import type { Cue } from './cue.ts';
import { otherGames } from './games.ts';
import { room } from './room-language.ts';
import type { TableEvening } from './table-evening.ts';

const {
  evening,
  beat,
  phaseCue = undefined,
} = defineProps<{ evening: TableEvening; beat: Beat | null; phaseCue?: Cue }>();
const call = useClosingCall(() => evening.closing);
const cue = computed(() =>
  beat ? cueForBeat(beat) : cueForEvening(evening, call.value?.closed, phaseCue),
);

/** A line of more characters would be too small to read standing up. */
const LONGEST_LINE = { alone: 85, besideGameButton: 60 };
const isLong = computed(
  () =>
    cue.value.say.length >
    LONGEST_LINE[otherGames(evening).length > 0 ? 'besideGameButton' : 'alone'],
);
</script>

<template>
  <section class="cue grid-row" aria-label="Autocue">
    <span class="display label">Say</span>
    <p class="say" :class="{ long: isLong }" :lang="room.language" aria-live="polite">
      <FitText
        :text="room.words.call_quoted({ line: cue.say })"
        :lines="isLong ? 2 : 1"
        :floor="0.55"
        whole
      />
    </p>
    <p class="next">
      <b>Then</b><span class="one-line">{{ cue.next }}</span>
    </p>
  </section>
</template>

<style scoped>
.cue {
  grid-template-columns: auto minmax(0, 1fr) 13.5rem;
  gap: 1rem;
  margin-right: 0.5rem;
  padding: 0 0.6rem 0 1.2rem;
  border-radius: 0.65rem;
  background: var(--ivory);
  color: var(--ink);
}
.label {
  color: var(--claret);
  font-size: 1.1rem;
  text-transform: uppercase;
}
.say {
  font-size: 2rem;
  font-weight: 600;
}
.long {
  font-size: 1.5rem;
}
.next {
  display: grid;
  padding: 0.2rem 0 0.2rem 0.9rem;
  border-left: 1px solid var(--brass-line);
  line-height: 1.2;
}
</style>
