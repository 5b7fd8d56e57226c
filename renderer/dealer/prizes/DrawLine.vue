<script setup lang="ts">
import type { DrawRow, RafflePrizeView } from '../../../electron/contract/prizes/views.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { askToConfirm } from '../dialogs/confirm.ts';
import { useSteps } from '../running-order/steps.ts';

const { draw, prize } = defineProps<{ draw: DrawRow; prize: RafflePrizeView }>();

const [client, steps] = [useClient(), useSteps()];

function askIfAbsent(): void {
  askToConfirm({
    title: `Is ${draw.name} not here?`,
    detail: `${prize.name} can then be drawn again, without them. Until it is, they can still claim it.`,
    yes: 'Put the prize back',
    no: 'They keep it',
    action: { type: 'mark-absent', draw: draw.id },
  });
}

function askToTakeBack(): void {
  askToConfirm({
    title: 'Take this draw back?',
    detail: `For a slip that was entered wrongly. ${draw.name}’s ticket goes back in the drum, and the history keeps a line.`,
    yes: 'Take it back',
    no: 'Keep it',
    action: { type: 'take-back-draw', draw: draw.id },
  });
}
</script>

<template>
  <div class="line flex-row" role="group" :aria-label="draw.name">
    <p class="one-line" :class="draw.absent ? 'quiet' : 'won heading'">
      {{ draw.absent ? 'Not here: ' : '' }}{{ draw.name }}, guest {{ draw.number }}
    </p>
    <BigButton v-if="!draw.absent" label="Not here" :barred="steps.waiting" @click="askIfAbsent" />
    <BigButton
      v-else-if="prize.left > 0"
      label="They are back"
      :barred="steps.waiting"
      @click="client.send({ type: 'mark-present', draw: draw.id })"
    />
    <BigButton label="Take back" :barred="steps.waiting" @click="askToTakeBack" />
  </div>
</template>

<style scoped>
.line {
  --button-height: 2.5rem;
  --button-text: 1.05rem;
  gap: 0.4rem;
  margin-top: 0.4rem;
}

p {
  flex: 1;
  font-size: 1.15rem;
}
</style>
