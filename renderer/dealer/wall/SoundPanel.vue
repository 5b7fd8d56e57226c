<script setup lang="ts">
import { LOUDEST } from '../../../electron/contract/limits.ts';
import type { WallStatus } from '../../../electron/contract/wall.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import StepRow from '../controls/StepRow.vue';
import { usePit } from '../stores/pit.ts';

defineProps<{ wall: WallStatus }>();

const { order } = usePit();

const MUTED = [
  [false, 'On'],
  [true, 'Muted'],
] as const;
</script>

<template>
  <section aria-label="Sound">
    <h3>The sound</h3>
    <p>
      Cards, chips and wins are heard through the laptop’s speakers, or whatever it is plugged into.
    </p>
    <ChoiceRow
      label="Sound"
      :choices="MUTED"
      :model-value="wall.muted"
      @update:model-value="order({ kind: 'mute', on: $event })"
    />
    <div>
      <p class="quiet label">Each step plays a sample</p>
      <StepRow
        less="Quieter"
        more="Louder"
        :least="1"
        :most="LOUDEST"
        :model-value="wall.volume"
        @update:model-value="order({ kind: 'volume', level: $event })"
      >
        Volume {{ wall.volume }} of {{ LOUDEST }}
      </StepRow>
    </div>
  </section>
</template>
