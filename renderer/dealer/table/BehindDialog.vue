<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import { MOST_BACKERS } from '../../../electron/contract/limits.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import GuestFinder from '../guests/GuestFinder.vue';

const { firstBox } = defineProps<{ firstBox: number }>();

const client = useClient();
const box = ref(firstBox);
const boxes = (client.evening?.felt?.boxes ?? [])
  .filter(({ guest }) => guest)
  .map(({ number }) => [number, `Box ${number}`] as const);
const { refusal, submit } = useSubmission();
const backers = computed(() => client.evening?.controls?.boxes[box.value - 1]?.bet?.behind ?? []);
const { minBet = 0, maxBet = 0 } = client.evening?.settings ?? {};

const usualStakes = [...new Set([1, 2, 4, 8].map((times) => Math.min(minBet * times, maxBet)))].map(
  (amount) => [figure(amount), figure(amount)] as const,
);
const stake = ref(figure(minBet));
const actionToBack = (guest: string, amount = parseAmount(stake.value)): Action => ({
  type: 'back',
  box: box.value,
  guest,
  amount,
});
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Behind ${client.evening?.felt?.boxes[box - 1]?.guest?.name}, at box ${box}`"
    :detail="`Up to ${MOST_BACKERS} other guests may bet on these cards. Set the stake, then find the guest. Esc when done.`"
    :width="62"
  >
    <ChoiceRow
      v-if="boxes.length > 1"
      v-model="box"
      label="Behind which box"
      :choices="boxes"
      @mousedown.prevent
    />
    <div class="finder-and-found small-buttons">
      <div class="stake grid-row spaced">
        <TextField v-model="stake" label="Stake" hide-label inputmode="numeric" />
        <ChoiceRow v-model="stake" label="Usual stakes" :choices="usualStakes" @mousedown.prevent />
      </div>
      <ul v-if="backers.length > 0" class="beside tiles">
        <li v-for="{ id, name, bet, lastBet } in backers" :key="id" :aria-label="name">
          <div>
            <h3 class="one-line item-title">{{ name }}</h3>
            <p class="quiet">{{ bet > 0 ? `${figure(bet)} behind` : 'Last round' }}</p>
          </div>
          <BigButton
            v-if="bet > 0"
            :icon="X"
            aria-label="Take it back"
            @click="submit(actionToBack(id, 0))"
          />
          <BigButton
            v-else
            look="brass"
            :label="`${figure(lastBet)} again`"
            @click="submit(actionToBack(id, lastBet))"
          />
        </li>
      </ul>
      <p v-else class="nothing-yet beside">Nobody is behind this box.</p>
      <GuestFinder
        v-model:refusal="refusal"
        :rows="3"
        :take="({ id }) => submit(actionToBack(id))"
      />
    </div>
  </DialogFrame>
</template>

<style scoped>
.stake {
  grid-template-columns: 7rem minmax(0, 1fr);
}

.beside {
  grid-area: 1 / 2 / 3;
}
</style>
