<script setup lang="ts">
import type { Raised } from '../../../electron/contract/donations/views.ts';
import FitText from '../../ui/FitText.vue';
import { money } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { useCountUp } from './count-up.ts';
import { pledgesIn } from './words.ts';

const { raised } = defineProps<{ raised: Raised; inCorner: boolean }>();
const total = useCountUp(() => raised.total);
</script>

<template>
  <p
    class="running-total night-plate"
    :class="{ corner: inCorner }"
    :aria-label="m.projector_raised()"
  >
    <b><FitText :text="money(total, raised.currency)" :floor="0.5" /></b>
    <FitText :text="m.projector_raised_in_short(pledgesIn(raised))" :floor="0.45" />
  </p>
</template>

<style scoped>
.running-total {
  padding: 0.3vh 0.6vw 0.5vh;
  border-radius: 1.4vh;
  font-size: 2.5vmin;
  line-height: 1.05;
  text-align: center;
}
b {
  display: block;
  color: var(--brass);
  font-size: 4.5vmin;
}
/* This and the small print go by the shorter side, so that both fit across an upright tablet. */
.corner {
  position: absolute;
  bottom: 0.8vh;
  left: 1.4vw;
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: baseline;
  width: 30vmin;
}
</style>
