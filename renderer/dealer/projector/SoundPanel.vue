<script setup lang="ts">
import { LOUDEST } from '../../../electron/contract/limits.ts';
import type { ProjectorStatus } from '../../../electron/contract/projector-status.ts';
import { useClient } from '../client.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import StepRow from '../controls/StepRow.vue';

defineProps<{ projector: ProjectorStatus }>();

const { orderProjector } = useClient();

const MUTED = { false: 'On', true: 'Muted' };
</script>

<template>
  <section aria-label="Sound">
    <h3 class="underlined">The sound</h3>
    <p>
      Cards, chips and wins are heard through the laptop’s speakers, or whatever it is plugged into.
    </p>
    <ChoiceRow
      label="Sound"
      :choices="MUTED"
      :model-value="projector.muted"
      @update:model-value="orderProjector({ kind: 'mute', on: $event })"
    />
    <div>
      <p class="caption">Each step plays a sample</p>
      <StepRow
        less="Quieter"
        more="Louder"
        :least="1"
        :most="LOUDEST"
        :model-value="projector.volume"
        @update:model-value="orderProjector({ kind: 'volume', level: $event })"
      >
        Volume {{ projector.volume }} of {{ LOUDEST }}
      </StepRow>
    </div>
  </section>
</template>
