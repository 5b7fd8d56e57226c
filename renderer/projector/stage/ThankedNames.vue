<script setup lang="ts">
// The names take turns by the clock, and never with the total, which would tell the room who gave what.
import { computed, onBeforeUnmount, shallowRef } from 'vue';
import FitText from '../../ui/FitText.vue';

const { names, lines } = defineProps<{ names: readonly string[]; lines: number }>();

const AT_A_TIME = 4;
const TURN_MS = 7000;

const inTurn = shallowRef<readonly string[]>([]);
let next = 0;
function turn(): void {
  if (next >= names.length) next = 0;
  inTurn.value = names.slice(next, (next += AT_A_TIME));
}
turn();
const turner = setInterval(turn, TURN_MS);
onBeforeUnmount(() => clearInterval(turner));
/** A guest who withdraws their consent goes from the screen at once. */
const shown = computed(() => inTurn.value.filter((name) => names.includes(name)));
</script>

<template>
  <p :key="shown.join()" class="thanked">
    <FitText
      v-if="shown.length > 0"
      :text="`With thanks to ${shown.join('  ·  ')}`"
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
