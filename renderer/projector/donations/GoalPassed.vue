<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue';
import { pledgeWords, type Raised } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';
import { goalJustPassed } from './goal.ts';

const { afterMs = 0 } = defineProps<{ raised: Raised; afterMs?: number }>();

const MOMENT_MS = 8000;
const finish = (): void => void (goalJustPassed.value = false);
const isShown = ref(false);
let timer = setTimeout(() => {
  isShown.value = true;
  loudspeaker.play('triumph');
  timer = setTimeout(finish, MOMENT_MS);
}, afterMs);
// A deal or a ceremony ends the celebration. One that has not begun waits for the next pause.
onBeforeUnmount(() => (clearTimeout(timer), isShown.value && finish()));
</script>

<template>
  <div v-if="isShown" class="cover">
    <StageFrame>
      <ConfettiFall />
      <WinnerHero
        heading="The goal is reached"
        :winners="{ names: [money(raised.total, raised.currency)], others: 0 }"
        :score="`raised for ${raised.title}`"
      >
        <p class="pledges">{{ pledgeWords(raised) }}</p>
      </WinnerHero>
    </StageFrame>
  </div>
</template>

<style scoped>
.cover {
  --name-size: 30vh;
}
.cover :deep(h2) {
  font-size: min(11vh, 7vw);
}
.pledges {
  order: 1;
  color: var(--mist);
  font-size: 3.6vh;
}
</style>
