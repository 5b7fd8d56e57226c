<script setup lang="ts">
import { HandHeart } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { Raised } from '../../../electron/contract/donations/views.ts';
import FitText from '../../ui/FitText.vue';
import { money } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';
import { useCountUp } from './count-up.ts';
import type { GiftQueue } from './gift-queue.ts';
import { useMoment } from './moment.ts';
import { pledgesIn } from './words.ts';

const { raised, gifts, afterMs } = defineProps<{
  raised: Raised;
  gifts: GiftQueue;
  afterMs: number;
}>();

const MOMENT_MS = 5000;

const isShown = useMoment('gift', {
  afterMs,
  lastsMs: MOMENT_MS,
  sound: 'fanfare',
  finish: () => gifts.finish(),
});
watch(isShown, (is) => is && gifts.begin());

const given = computed(() => gifts.onShow.value);
/** A gift is left out of the total until its own moment. */
const total = useCountUp(() => raised.total - (gifts.waiting.value?.amount ?? 0));
</script>

<template>
  <div v-if="given" class="cover">
    <StageFrame>
      <WinnerHero
        :icon="HandHeart"
        :heading="m.projector_raised_gifts({ count: given.count })"
        :winners="{ names: [money(given.amount, raised.currency)], others: 0 }"
      >
        <p class="total night-plate one-column">
          <b><FitText :text="money(total, raised.currency)" :floor="0.5" /></b>
          <FitText :text="m.projector_raised_so_far(pledgesIn(raised))" :floor="0.6" />
        </p>
      </WinnerHero>
    </StageFrame>
  </div>
</template>

<style scoped>
.cover {
  --name-size: 28vh;

  animation: fade-in 300ms;
}
.cover :deep(h2) {
  font-size: min(8vh, 5.5vw);
}
.total {
  justify-self: center;
  width: min(80vw, 80vh);
  padding: 0.6vh 5vh 1.6vh;
  border-radius: 3vh;
  color: var(--mist);
  font-size: 3.8vh;
}
b {
  color: var(--brass);
  font-size: 12vh;
}
</style>
