<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { send } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import FigurePlate from '../parts/FigurePlate.vue';
import { YOU } from './words.ts';

const { own, turnHands } = defineProps<{ own: OwnView; turnHands: number }>();

const { pending, message, make } = createAttempt(
  (wish: { join: boolean }) => send({ type: 'queue', ...wish }),
  ({ join }) => join === (own.waiting !== null),
);
const help = computed(() => [
  YOU.turn(turnHands),
  YOU.waitingOrder,
  ...(own.waiting ? [YOU.waitingPlayed(own.waiting.played)] : []),
]);
</script>

<template>
  <FigurePlate
    :name="YOU.waitingList"
    :value="own.waiting ? YOU.waitingPlace(own.waiting.place) : ''"
    :help
  >
    <MessageLine :message />
    <button
      class="button"
      :class="{ main: !own.waiting }"
      :disabled="pending !== null"
      @click="make({ join: !own.waiting })"
    >
      {{ pending ? YOU.oneMoment : own.waiting ? YOU.leaveQueue : YOU.joinQueue }}
    </button>
  </FigurePlate>
</template>
