<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { send } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';
import FigurePlate from '../parts/FigurePlate.vue';
import { waitingPlace } from './words.ts';

const { own, turnHands } = defineProps<{ own: OwnView; turnHands: number }>();

const { pending, message, make } = createAttempt(
  (wish: { join: boolean }) => send({ type: 'queue', ...wish }),
  ({ join }) => join === (own.waiting !== null),
);
const help = computed(() => [
  m.phone_you_turn({ count: turnHands }),
  m.phone_you_waiting_order(),
  ...(own.waiting ? [m.phone_you_waiting_played({ count: own.waiting.played })] : []),
]);
</script>

<template>
  <FigurePlate
    :name="m.phone_you_waiting_list()"
    :value="own.waiting ? waitingPlace(own.waiting.place) : ''"
    :help
  >
    <MessageLine :message />
    <button
      class="button"
      :class="{ main: !own.waiting }"
      :disabled="pending !== null"
      @click="make({ join: !own.waiting })"
    >
      {{
        pending
          ? m.phone_join_one_moment()
          : own.waiting
            ? m.phone_you_leave_queue()
            : m.phone_you_join_queue()
      }}
    </button>
  </FigurePlate>
</template>
