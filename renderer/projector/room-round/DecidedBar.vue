<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { useLagging } from '../../ui/lagging.ts';

const { answered, asked } = defineProps<{ answered: number; asked: number }>();
const shown = useLagging(
  () => answered,
  () => asked,
);
</script>

<template>
  <div class="decided night-plate" role="group" :aria-label="m.projector_room_decided_label()">
    <FitText
      :text="m.projector_room_decided_of({ answered: figure(shown), asked: figure(asked) })"
      :floor="0.5"
    />
    <div class="track"><i :style="{ scale: `${shown / asked} 1` }" /></div>
  </div>
</template>

<style scoped>
.decided {
  padding: 0.7vh 0.8vw 1.3vh;
  border-radius: 1.6vh;
  font-size: 3.7vh;
  font-weight: 600;
  line-height: 4.4vh;
  text-align: center;
}
.track {
  margin-top: 0.6vh;
  overflow: hidden;
  border-radius: 1vh;
  background: #39443f;
}
i {
  display: block;
  height: 1.8vh;
  background: var(--brass);
  transform-origin: left;
}
</style>
