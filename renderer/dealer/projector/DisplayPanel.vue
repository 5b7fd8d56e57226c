<script setup lang="ts">
import { computed, onBeforeUnmount } from 'vue';
import { WIDEST_MARGIN } from '../../../electron/contract/limits.ts';
import type { ProjectorStatus } from '../../../electron/contract/projector-status.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import StepRow from '../controls/StepRow.vue';

const { projector } = defineProps<{ projector: ProjectorStatus }>();
const { orderProjector } = useClient();

const stateWords = computed(
  () =>
    ({
      projector: 'The projector has a display to itself.',
      covering: 'The projector is covering this screen. Esc brings it back.',
      closed: 'The projector’s window is closed. Restart it to bring it back.',
      unplugged: 'The projector is unplugged. The picture comes back with the cable.',
      window:
        projector.displays.length > 0
          ? 'The projector is an ordinary window. Drag it where you like, and press F11 in it.'
          : 'Only one display is found. If the projector shows this screen too, set the displays to Extend, not Mirror.',
    })[projector.state],
);

const displayChoices = computed((): [ProjectorStatus['choice'], string][] => [
  ['auto', 'Any second display'],
  ...projector.displays.map(({ id, name }): [number, string] => [id, name]),
  ...(projector.choice === 'absent'
    ? [['absent', 'Your chosen display (not plugged in)'] as ['absent', string]]
    : []),
  ['window', 'An ordinary window'],
]);

// The guests should not be left looking at the test card.
onBeforeUnmount(() => projector.testCard && orderProjector({ kind: 'test-card', on: false }));
</script>

<template>
  <section aria-label="Display">
    <h3 class="underlined">The display</h3>
    <p role="status">{{ stateWords }}</p>
    <ChoiceRow
      class="places"
      label="Where the projector goes"
      :choices="displayChoices"
      :model-value="projector.choice"
      @update:model-value="$event !== 'absent' && orderProjector({ kind: 'use', display: $event })"
    />
    <div>
      <p class="caption">If the edges are cut off, add a margin</p>
      <StepRow
        less="Less margin"
        more="More margin"
        :least="0"
        :most="WIDEST_MARGIN"
        :model-value="projector.margin"
        @update:model-value="orderProjector({ kind: 'margin', percent: $event })"
        >{{ projector.margin === 0 ? 'No margin' : `${projector.margin}%` }}</StepRow
      >
    </div>
    <div class="two-columns at-foot">
      <BigButton
        :label="projector.testCard ? 'Hide test card' : 'Test card'"
        :look="projector.testCard ? 'brass' : 'dark'"
        @click="orderProjector({ kind: 'test-card', on: !projector.testCard })"
      />
      <BigButton label="Restart projector" @click="orderProjector({ kind: 'restart' })" />
      <BigButton
        v-if="projector.displays.length === 0"
        class="across"
        label="Fill this screen"
        note="Esc brings the dealer’s window back"
        @click="orderProjector({ kind: 'cover' })"
      />
    </div>
  </section>
</template>

<style scoped>
.places {
  flex-direction: column;
}
</style>
