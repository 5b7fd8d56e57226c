<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { useLagging } from '../../ui/lagging.ts';
import StepClock from '../../ui/StepClock.vue';
import { useClient } from '../client.ts';

const { lines } = defineProps<{ lines: readonly [main: string, aside: string] }>();
const shown = useLagging(() => lines);
const client = useClient();
</script>

<template>
  <section class="counts flex-row spaced inset" aria-label="The room">
    <StepClock v-if="client.view?.clock" :clock="client.view.clock" />
    <p class="shrinks grows">
      <b><FitText :text="shown[0]" :floor="0.55" /></b>
      <FitText class="quiet" :text="shown[1]" />
    </p>
  </section>
</template>

<style scoped>
.counts {
  flex: 1;
  min-width: 0;
  padding: 0 0.4rem 0 0.25rem;
  font-size: 1.05rem;
  text-align: center;
}
.clock {
  width: 3.6rem;
}
b {
  font-size: 1.5rem;
  font-weight: 600;
}
</style>
