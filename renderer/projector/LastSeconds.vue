<script setup lang="ts">
import { watch } from 'vue';
import { m } from '../ui/messages.ts';
import { loudspeaker } from './sound/loudspeaker.ts';
import StageFrame from './stage/StageFrame.vue';

const { seconds } = defineProps<{ seconds: number }>();

watch(
  () => seconds,
  (left) => left >= 0 && loudspeaker.play(left > 0 ? 'bet' : 'fanfare'),
);
</script>

<template>
  <div class="cover">
    <StageFrame>
      <p v-if="seconds > 0" :key="seconds" class="figure" role="timer">{{ seconds }}</p>
      <p v-else class="display over" role="timer">{{ m.common_time_is_up() }}</p>
    </StageFrame>
  </div>
</template>

<style scoped>
p {
  margin: auto;
  line-height: 1;
}
.figure {
  font-size: 72vh;
  font-weight: 700;
  animation: beat 500ms ease-out;
}
.over {
  font-size: min(24vh, 14vw);
  text-wrap: balance;
}
@keyframes beat {
  from {
    transform: scale(1.15);
  }
}
</style>
