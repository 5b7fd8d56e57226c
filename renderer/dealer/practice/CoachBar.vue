<script setup lang="ts">
import { GraduationCap, LogOut } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { Coaching } from '../../../electron/contract/views/app-status.ts';
import type { EveningView } from '../../../electron/contract/views/dealer-view.ts';
import type { ProjectorStatus } from '../../../electron/contract/views/projector-status.ts';
import FitText from '../../ui/FitText.vue';
import { usePlayback } from '../../ui/playback.ts';
import { useClient } from '../client.ts';
import { usePointer } from './pointer.ts';

const { coaching, evening, projector } = defineProps<{
  coaching: Coaching;
  evening: EveningView;
  projector: ProjectorStatus;
}>();

const client = useClient();

// The coach, like the autocue, does not speak of a card before it is out.
const { beat, skip } = usePlayback(() => evening.felt);
watch(() => projector.skips, skip);
const words = computed(() => (beat.value ? 'Watch the cards come out.' : coaching.words));

usePointer(() => (beat.value ? null : coaching));
</script>

<template>
  <header class="coach flex-row" @mousedown.prevent>
    <h1 class="display flex-row spaced"><GraduationCap />Practice</h1>
    <p role="status"><FitText :text="words" /></p>
    <span v-if="coaching.command" class="step">
      Step {{ coaching.done + 1 }} of {{ coaching.steps }}
    </span>
    <button class="flex-row spaced" @click="client.run({ type: 'leave-practice' })">
      <LogOut />Leave practice
    </button>
    <i :style="{ scale: `${coaching.done / coaching.steps} 1` }" />
  </header>
</template>

<style scoped>
.coach {
  position: relative;
  gap: 1.2rem;
  padding: 0 0.5rem 0 0.9rem;
  background: var(--coach);
  font-size: 1.1rem;
  white-space: nowrap;
}

h1 {
  font-size: 1.25rem;
}

svg {
  width: 1.2em;
}

p {
  flex: 1;
  min-width: 0;
  font-size: 1.5rem;
  font-weight: 600;
}

button {
  height: 2.1rem;
  padding: 0 0.8rem;
  border: 1px solid var(--coach-lit);
  border-radius: 0.5rem;
}

i {
  position: absolute;
  inset: auto 0 0;
  height: 0.15rem;
  background: var(--coach-lit);
  transform-origin: left;
}
</style>
