<script setup lang="ts">
// The check takes the whole window, the top bar's place too.
import { CircleStop, FileText, RotateCcw, Stethoscope } from '@lucide/vue';
import { computed } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import type { LaptopCheckView } from '../../../electron/contract/laptop-check/views.ts';
import FitText from '../../ui/FitText.vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import TableScreen from '../table/TableScreen.vue';
import AwaitedPhone from './AwaitedPhone.vue';
import CheckLines from './CheckLines.vue';
import { offerCheck } from './start.ts';

const { check } = defineProps<{ check: LaptopCheckView; evening: EveningView | null }>();

const client = useClient();
const hasFailed = computed(() => check.lines.some(({ state }) => state === 'failed'));
</script>

<template>
  <header class="mode-bar flex-row">
    <h1 class="display flex-row spaced"><Stethoscope />Check this laptop</h1>
    <p role="status"><FitText v-if="check.isRunning" :text="check.words" /></p>
    <span>Your own evenings are not touched.</span>
    <button
      v-if="check.isRunning"
      class="flex-row spaced"
      @click="client.send({ type: 'stop-check' })"
    >
      <CircleStop />Stop
    </button>
  </header>
  <TableScreen v-if="check.isDealing && evening?.felt" :key="evening.id" :evening inert />
  <main v-else class="check screen">
    <AwaitedPhone v-if="check.awaitedPhone" :page="check.awaitedPhone" />
    <CheckLines v-else :lines="check.lines" />
    <footer v-if="!check.awaitedPhone" class="flex-row spaced">
      <h2 class="grows" :class="hasFailed ? 'rose-text' : 'brass-text'" aria-live="polite">
        <FitText v-if="!check.isRunning" :text="check.words" />
      </h2>
      <BigButton
        label="Check again"
        :icon="RotateCcw"
        :barred="check.isRunning"
        @click="offerCheck"
      />
      <BigButton
        label="Save the report"
        :icon="FileText"
        :barred="check.isRunning"
        @click="client.send({ type: 'save-check' })"
      />
      <BigButton
        class="done"
        look="brass"
        label="Done"
        :barred="check.isRunning"
        @click="client.send({ type: 'leave-check' })"
      />
    </footer>
  </main>
</template>

<style scoped>
header > span:last-child {
  margin-right: 0.4rem;
}
.check {
  grid-auto-rows: auto;
}
footer {
  --button-height: 3.6rem;
}
footer button {
  flex: none;
}
h2 {
  min-width: 0;
  padding-left: 1.2rem;
  font-size: 1.6rem;
}
.done {
  width: 11rem;
}
</style>
