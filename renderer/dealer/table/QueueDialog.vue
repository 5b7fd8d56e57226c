<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import GuestFinder from '../guests/GuestFinder.vue';

const client = useClient();
const { refusal, submit } = useSubmission();
const waiting = computed(() => client.evening?.controls?.queue?.waiting ?? []);
const freeBox = computed(() => client.evening?.felt?.boxes.find(({ guest }) => !guest)?.number);
</script>

<template>
  <DialogFrame
    :refusal
    title="The waiting list"
    :detail="`Those who have played least go first. A turn is ${counted(client.evening?.settings.turnHands ?? 0, 'hand')}. Esc when done.`"
    :width="62"
  >
    <div class="finder-and-found small-buttons">
      <GuestFinder
        v-model:refusal="refusal"
        at="table"
        :take="({ id }) => submit({ type: 'join-queue', guest: id })"
        :take-new="(name) => submit({ type: 'queue-walk-in', name })"
      />
      <ol v-if="waiting.length > 0" class="tiles" aria-label="Waiting">
        <li v-for="({ id, number, name, played }, index) in waiting" :key="id" :aria-label="name">
          <b class="place">{{ index + 1 }}</b>
          <div>
            <h3 class="one-line item-title">{{ name }}</h3>
            <p class="quiet">
              Guest {{ number }} ·
              {{ played > 0 ? `${counted(played, 'hand')} played` : 'Yet to play' }}
            </p>
          </div>
          <BigButton
            v-if="freeBox"
            :label="`Seat at ${freeBox}`"
            @click="submit({ type: 'seat', box: freeBox, guest: id })"
          />
          <BigButton
            :icon="X"
            aria-label="Take off the list"
            @click="submit({ type: 'leave-queue', guest: id })"
          />
        </li>
      </ol>
      <p v-else class="nothing-yet">Nobody is waiting, so turns do not run out.</p>
    </div>
  </DialogFrame>
</template>

<style scoped>
.place {
  min-width: 1.6rem;
  color: var(--brass);
  font-size: 1.35rem;
}
</style>
