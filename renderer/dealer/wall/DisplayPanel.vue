<script setup lang="ts">
import { computed, onBeforeUnmount } from 'vue';
import { WIDEST_MARGIN } from '../../../electron/contract/limits.ts';
import type { WallStatus } from '../../../electron/contract/wall.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import StepRow from '../controls/StepRow.vue';
import { usePit } from '../stores/pit.ts';

const { wall } = defineProps<{ wall: WallStatus }>();
const { order } = usePit();

const news = computed(
  () =>
    ({
      wall: 'The projector has a display to itself.',
      covering: 'The projector is covering this screen. Esc brings it back.',
      closed: 'The projector’s window is closed. Restart it to bring it back.',
      unplugged: 'The projector is unplugged. The picture comes back with the cable.',
      window:
        wall.displays.length > 0
          ? 'The projector is an ordinary window. Drag it where you like, and press F11 in it.'
          : 'Only one display is found. If the wall shows this screen too, set the displays to Extend, not Mirror.',
    })[wall.state],
);

const places = computed((): [WallStatus['choice'], string][] => [
  ['auto', 'Any second display'],
  ...wall.displays.map(({ id, name }): [number, string] => [id, name]),
  ...(wall.choice === 'absent'
    ? [['absent', 'Your chosen display (not plugged in)'] as ['absent', string]]
    : []),
  ['window', 'An ordinary window'],
]);

// The guests should not be left looking at it.
onBeforeUnmount(() => wall.testCard && order({ kind: 'test-card', on: false }));
</script>

<template>
  <section aria-label="Display">
    <h3>The display</h3>
    <p role="status">{{ news }}</p>
    <ChoiceRow
      class="places"
      label="Where the projector goes"
      :choices="places"
      :model-value="wall.choice"
      @update:model-value="$event !== 'absent' && order({ kind: 'use', display: $event })"
    />
    <div>
      <p class="quiet label">If the edges are cut off, add a margin</p>
      <StepRow
        less="Less margin"
        more="More margin"
        :least="0"
        :most="WIDEST_MARGIN"
        :model-value="wall.margin"
        @update:model-value="order({ kind: 'margin', percent: $event })"
        >{{ wall.margin === 0 ? 'No margin' : `${wall.margin}%` }}</StepRow
      >
    </div>
    <div class="tools">
      <BigButton
        :label="wall.testCard ? 'Hide test card' : 'Test card'"
        :look="wall.testCard ? 'brass' : 'dark'"
        @click="order({ kind: 'test-card', on: !wall.testCard })"
      />
      <BigButton label="Restart projector" @click="order({ kind: 'restart' })" />
      <BigButton
        v-if="wall.displays.length === 0"
        class="across"
        label="Fill this screen"
        note="Esc brings the dealer’s window back"
        @click="order({ kind: 'cover' })"
      />
    </div>
  </section>
</template>

<style scoped>
.places {
  flex-direction: column;
}
.tools {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.4rem;
  margin-top: auto;
}
.across {
  grid-column: 1 / -1;
}
</style>
