<script setup lang="ts">
// The names take turns by the clock, and never with the total, which would tell the room who gave what.
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';

const { names, lines } = defineProps<{ names: readonly string[]; lines: number }>();

const AT_A_TIME = 4;
const TURN_MS = 7000;

const currentNames = shallowRef<readonly string[]>([]);
let next = 0;
function showNextNames(): void {
  if (next >= names.length) next = 0;
  currentNames.value = names.slice(next, (next += AT_A_TIME));
}
showNextNames();
const timer = setInterval(showNextNames, TURN_MS);
onBeforeUnmount(() => clearInterval(timer));
/** A guest who withdraws their consent goes from the screen at once. */
const shown = computed(() => currentNames.value.filter((name) => names.includes(name)));
</script>

<template>
  <p :key="shown.join()" class="thanked one-column">
    <FitText
      v-if="shown.length > 0"
      :text="m.projector_with_thanks_to({ names: shown.map(isolateName).join('  ·  ') })"
      :lines
      :floor="0.7"
      whole
    />
  </p>
</template>

<style scoped>
.thanked {
  align-content: center;
  height: calc(5.5vh * v-bind(lines));
  color: var(--brass);
  font-size: 4.6vh;
  font-weight: 600;
  animation: fade-in 700ms;
}
</style>
