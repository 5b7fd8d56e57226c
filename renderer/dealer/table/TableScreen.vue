<script setup lang="ts">
import { onMounted } from 'vue';
import type { OpenSessionView } from '../../../electron/contract/dealer-view.ts';
import { dropFocus } from '../controls/focus.ts';
import ActionBar from './ActionBar.vue';
import { provideActions, TableActions } from './actions.ts';
import AutocueLine from './AutocueLine.vue';
import BoxColumn from './BoxColumn.vue';
import CardPad from './CardPad.vue';
import DealerCorner from './DealerCorner.vue';
import { useDealing } from './dealing.ts';
import EmptyBox from './EmptyBox.vue';
import { useHurry } from './hurry.ts';
import { useKeyboard } from './keyboard.ts';
import { usePause } from './pause.ts';
import { wantedWords } from './special-cues.ts';

const props = defineProps<{ session: OpenSessionView }>();
const { beat, session, skipAhead } = useDealing(() => props.session);

const pause = usePause(() => session.value.felt);
const actions = new TableActions(() => session.value, pause);
provideActions(actions);
onMounted(dropFocus);

// Before the keyboard, so that the table's own keys never hear a press that skips ahead.
const hurry = useHurry(
  () => beat.value !== null,
  () => pause.on.value || skipAhead(),
);
const picked = useKeyboard(() => session.value, actions);

const comingTo = (number: number): string | undefined =>
  session.value.controls.queue?.changes.find(({ box }) => box === number)?.coming;
</script>

<template>
  <main
    class="table"
    :aria-busy="pause.on.value || beat !== null"
    @pointerdown.capture="hurry"
    @click.capture="hurry"
    @mousedown.prevent="dropFocus"
  >
    <DealerCorner :felt="session.felt" />
    <AutocueLine :session :beat />
    <div class="boxes" :aria-disabled="pause.on.value || beat !== null">
      <template v-for="(controls, at) in session.controls.boxes" :key="at">
        <BoxColumn
          v-if="session.felt.boxes[at]?.guest"
          :box="session.felt.boxes[at]"
          :guest="session.felt.boxes[at].guest"
          :controls
          :rules="session.felt.rules"
          :rack="session.felt.rack"
          :betting="session.felt.phase === 'betting'"
          :picked="picked === at + 1"
          :coming="comingTo(at + 1)"
        />
        <div v-else-if="session.felt.final" />
        <EmptyBox v-else :number="at + 1" :coming="comingTo(at + 1)" />
      </template>
      <CardPad
        v-if="session.felt.wanted"
        :wanted="session.felt.wanted"
        :asking="wantedWords(session.felt, session.felt.wanted)"
      />
    </div>
    <ActionBar :session :picked :dealing="beat !== null" />
  </main>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: 4.1rem minmax(0, 1fr) auto / 20.5rem minmax(0, 1fr);
  gap: 0.4rem 0.5rem;
  padding-top: 0.4rem;
}
.boxes {
  position: relative;
  display: grid;
  grid-column: 1 / -1;
  grid-template: minmax(0, 1fr) / repeat(7, minmax(0, 1fr));
  gap: 0.375rem;
  padding: 0 0.5rem;
}
</style>
