<script setup lang="ts">
import { Printer, Ticket } from '@lucide/vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import type { PrizeGiving } from '../../../electron/contract/prizes/views.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import EmptyState from '../controls/EmptyState.vue';
import { useSteps } from '../running-order/steps.ts';
import { changePlan } from './plan.ts';
import RafflePrizes from './RafflePrizes.vue';
import RaffleRules from './RaffleRules.vue';

defineProps<{ evening: EveningView; giving: PrizeGiving }>();

const client = useClient();
const steps = useSteps();
</script>

<template>
  <section v-if="evening.plan.raffle" class="raffle" aria-label="Raffle">
    <div class="side flex-column spaced">
      <RaffleRules :raffle="evening.plan.raffle" />
      <p role="status">
        <b class="brass-text">{{ counted(giving.tickets, 'ticket') }}</b> in the drum, held by
        {{ counted(giving.holders, 'guest') }}
      </p>
      <BigButton
        label="Show it on the projector"
        :barred="evening.show.scene === 'raffle'"
        @click="client.changeShow({ scene: 'raffle' })"
      />
      <div class="pair">
        <BigButton
          label="Print slips"
          :icon="Printer"
          @click="steps.warnBefore('totals', 'print the slips', () => client.print('slips'))"
        />
        <BigButton label="No raffle" @click="changePlan({ raffle: null })" />
      </div>
    </div>
    <RafflePrizes :prizes="giving.raffle" :donors="giving.donors" />
  </section>
  <EmptyState v-else :icon="Ticket" heading="A raffle">
    Chips become tickets, so everyone has a chance and good play improves it. Draw on the projector,
    or print slips for a drum.
    <template #action
      ><BigButton
        class="start"
        look="brass"
        label="Hold a raffle"
        @click="changePlan({ raffle: {} })"
    /></template>
  </EmptyState>
</template>

<style scoped>
.raffle {
  display: grid;
  grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
  gap: 1.2rem;
}

.side p {
  margin-top: auto;
  line-height: 1.3;
}

.pair {
  display: grid;
  grid-template-columns: auto auto;
  gap: 0.4rem;
}

.start {
  --button-height: 3.6rem;
  --button-text: 1.35rem;

  width: 16rem;
}
</style>
