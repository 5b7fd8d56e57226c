<script setup lang="ts">
import { onMounted } from 'vue';
import type { OpenSessionView } from '../../../electron/contract/dealer-view.ts';
import { dropFocus } from '../controls/focus.ts';
import ActionBar from './ActionBar.vue';
import { provideActions, TableActions } from './actions.ts';
import AutocueLine from './AutocueLine.vue';
import BoxColumn from './BoxColumn.vue';
import DealerCorner from './DealerCorner.vue';
import EmptyBox from './EmptyBox.vue';
import { useKeyboard } from './keyboard.ts';
import { usePause } from './pause.ts';

const { session } = defineProps<{ session: OpenSessionView }>();
const pause = usePause(() => session.felt);
const actions = new TableActions(() => session, pause);
provideActions(actions);
onMounted(dropFocus);
const picked = useKeyboard(() => session, actions);
</script>

<template>
  <main class="table" :aria-busy="pause.on.value" @mousedown.prevent="dropFocus">
    <DealerCorner :felt="session.felt" />
    <AutocueLine :session />
    <div class="boxes" :aria-disabled="pause.on.value">
      <template v-for="(controls, at) in session.controls.boxes" :key="at">
        <BoxColumn
          v-if="session.felt.boxes[at]?.guest"
          :box="session.felt.boxes[at]"
          :guest="session.felt.boxes[at].guest"
          :controls
          :felt="session.felt"
          :picked="picked === at + 1"
        />
        <EmptyBox v-else :number="at + 1" />
      </template>
    </div>
    <ActionBar :session :picked />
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
  display: grid;
  grid-column: 1 / -1;
  grid-template: minmax(0, 1fr) / repeat(7, minmax(0, 1fr));
  gap: 0.375rem;
  padding: 0 0.5rem;
}
</style>
