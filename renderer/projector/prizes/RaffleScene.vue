<script setup lang="ts">
import { Ticket } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, watch } from 'vue';
import { DRAW_MS } from '../../../electron/contract/prizes/views.ts';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import { useReveal } from '../progress.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';

const { view, switchedTo } = defineProps<{ view: SceneOf<'raffle'>; switchedTo: boolean }>();

/** Each name is held for a larger share of the draw, so that the reel slows as it goes. */
const SHARES = Array.from({ length: 22 }, (_, notch) => 1 + (notch / 8) ** 2.2);
const ALL_SHARES = SHARES.reduce((sum, hold) => sum + hold);

const notch = ref(SHARES.length);
const spinning = computed(() => notch.value < SHARES.length);
useReveal(() => spinning.value);
let timer: number | undefined;
onBeforeUnmount(() => clearTimeout(timer));

function turnTo(next: number): void {
  clearTimeout(timer);
  notch.value = next;
  loudspeaker.play(spinning.value ? 'bet' : 'triumph');
  if (spinning.value)
    timer = setTimeout(() => turnTo(next + 1), (DRAW_MS * (SHARES[next] ?? 0)) / ALL_SHARES);
}

watch(
  () => view.draw?.id,
  () => view.fresh && turnTo(0),
  { immediate: switchedTo },
);

const prefersStillness = matchMedia('(prefers-reduced-motion)').matches;
const passingName = computed(() => {
  const reel = prefersStillness ? [] : (view.draw?.reel ?? []);
  return reel[notch.value % reel.length] ?? m.projector_raffle_winner_is();
});
</script>

<template>
  <StageFrame :searching="spinning">
    <template v-if="view.draw?.winner && !spinning">
      <ConfettiFall />
      <WinnerHero
        :heading="m.projector_raffle()"
        :icon="Ticket"
        :winners="{ names: [view.draw.winner.name], others: 0 }"
        :score="m.projector_raffle_guest_number({ number: view.draw.winner.number })"
        :prize="view.draw.prize"
      />
    </template>
    <WinnerHero
      v-else
      :heading="view.draw?.prize.name ?? m.projector_raffle()"
      :icon="Ticket"
      :winners="null"
    >
      <div class="plaque one-column">
        <FitText
          :text="
            spinning
              ? passingName
              : view.draw
                ? m.projector_raffle_again()
                : m.projector_raffle_good_luck()
          "
          :floor="0.5"
          dir="auto"
        />
      </div>
      <p>
        {{
          spinning
            ? m.projector_raffle_drawing()
            : m.projector_raffle_tickets({ count: view.tickets })
        }}
      </p>
    </WinnerHero>
  </StageFrame>
</template>

<style scoped>
.plaque {
  align-content: center;
  justify-self: center;
  width: min(100%, 130vh);
  height: 26vh;
  margin: 1.5vh 0;
  padding: 0 8vh;
  border: 0.5vh solid var(--brass);
  border-radius: 13vh;
  outline: 0.2vh solid var(--brass-faint);
  outline-offset: -1.8vh;
  background: var(--night);
  font-size: 13vh;
  font-weight: 700;
}
p {
  font-size: 6vh;
}
</style>
