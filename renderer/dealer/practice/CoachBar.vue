<script setup lang="ts">
import { GraduationCap, LogOut } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { Coaching } from '../../../electron/contract/app-status.ts';
import type { ProjectorStatus } from '../../../electron/contract/projector-status.ts';
import FitText from '../../ui/FitText.vue';
import { usePlayback } from '../../ui/playback.ts';
import { useClient } from '../client.ts';
import type { TableEvening } from '../table/table-evening.ts';
import { useNextButtonRing } from './next-button-ring.ts';

const { coaching, evening, projector } = defineProps<{
  coaching: Coaching;
  evening: TableEvening;
  projector: ProjectorStatus;
}>();

const client = useClient();

// The coach, like the autocue, does not speak of a card before it is out.
const { beat, skip } = usePlayback(() => evening.felt);
watch(() => projector.skips, skip);
const words = computed(() => (beat.value ? 'Watch the cards come out.' : coaching.words));

useNextButtonRing(() => (beat.value ? null : coaching));
</script>

<template>
  <header class="coach mode-bar flex-row" @mousedown.prevent>
    <h1 class="display flex-row spaced"><GraduationCap />Practice</h1>
    <p role="status"><FitText :text="words" /></p>
    <span v-if="coaching.command" class="step">
      Step {{ coaching.done + 1 }} of {{ coaching.steps }}
    </span>
    <button class="flex-row spaced" @click="client.send({ type: 'leave-practice' })">
      <LogOut />Leave practice
    </button>
    <i :style="{ scale: `${coaching.done / coaching.steps} 1` }" />
  </header>
</template>

<style scoped>
i {
  position: absolute;
  inset: auto 0 0;
  height: 0.15rem;
  background: var(--coach-lit);
  transform-origin: left;
}
</style>
