<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { figure } from '../../ui/formats.ts';
import { useLagging } from '../../ui/lagging.ts';

const { amount } = defineProps<{ caption: string; amount: number }>();
const shown = useLagging(() => amount);
</script>

<template>
  <p class="figure-plate night-plate" role="group" :aria-label="caption">
    <FitText :text="caption" />
    <b class="brass-text"><FitText :text="figure(shown)" :floor="0.35" /></b>
  </p>
</template>

<style scoped>
.figure-plate {
  padding: 0.9vh 0.7vw 0.7vh;
  border-radius: 1.6vh;
  color: var(--mist);
  font-size: 3.3vh;
  text-align: center;
}
b {
  display: block;
  font-size: 7vh;
  line-height: 7.8vh;
}
</style>
