<script setup lang="ts">
import type { Closing } from '../../../electron/contract/prizes/views.ts';
import { useClosingCall } from '../../ui/closing.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';

const { closing } = defineProps<{ closing: Closing }>();

const client = useClient();
const call = useClosingCall(() => closing);
</script>

<template>
  <div class="closing">
    <div v-if="call" class="called spread-row across" role="status">
      <b>{{ call.words }}</b>
      <BigButton label="Call it off" @click="client.send({ type: 'play-on' })" />
    </div>
    <p class="quiet across">Put a countdown on the projector</p>
    <BigButton
      v-for="minutes in [5, 10, 15, 30]"
      :key="minutes"
      :label="`${minutes} min`"
      @click="client.send({ type: 'start-countdown', minutes })"
    />
    <BigButton
      :label="client.evening?.roulette ? 'Last three spins' : 'Last three hands'"
      :barred="Boolean(closing.handsLeft)"
      @click="client.send({ type: 'call-last-hands' })"
    />
  </div>
</template>

<style scoped>
.closing {
  --button-height: 3.2rem;
  --button-text: 1.2rem;

  display: grid;
  grid-template-columns: repeat(4, 1fr) 2fr;
  gap: 0.4rem;
  font-size: 1.1rem;
}
.called {
  margin-bottom: 0.5rem;
  padding: 0.4rem 0.4rem 0.4rem 1rem;
  border-radius: 0.6rem;
  background: var(--claret);
  font-size: 1.8rem;
}
</style>
