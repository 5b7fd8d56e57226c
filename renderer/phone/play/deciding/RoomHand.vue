<script setup lang="ts">
import { computed, watch } from 'vue';
import type {
  ChipsGame,
  OwnView,
  PhoneRoomRound,
} from '../../../../electron/contract/crowd/phone-views.ts';
import type { Answer } from '../../../../electron/contract/room-round/requests.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import { send } from '../../connection.ts';
import { createAttempt } from '../../parts/attempt.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import HandOfCards from '../../parts/HandOfCards.vue';
import type { Message } from '../../../handheld/message.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { returnedMessage } from '../betting/bet-message.ts';
import { tapMessage } from '../betting/stake.ts';
import DealerRow from '../felt/DealerRow.vue';
import HandsOnFelt from '../felt/HandsOnFelt.vue';
import AnswerButtons from './AnswerButtons.vue';
import { waitingMessage } from './waiting-message.ts';

const { round, own } = defineProps<{ game: ChipsGame; round: PhoneRoomRound; own: OwnView }>();

const play = computed(() => (own.play?.round === round.number ? own.play : null));
const question = computed(() => play.value?.question ?? null);

const attempt = createAttempt(
  (wish: { step: string; answer: Answer }) => send({ type: 'answer', ...wish }),
  ({ step }) => question.value?.step !== step || question.value.given !== null,
);
watch(
  () => question.value?.step,
  (step) => step && attempt.forgetRefusal(),
);

const sending = computed(() =>
  attempt.pending.value?.step === question.value?.step ? attempt.pending.value : null,
);
const given = computed(() => question.value?.given ?? sending.value?.answer ?? null);

const message = computed((): Message | null => {
  // The deal can arrive a moment before the guest's own hand.
  if (!play.value && own.bet) return { tone: 'plain', lead: m.phone_decide_in_round() };
  if (!play.value)
    return (
      tapMessage.value ??
      returnedMessage(own) ?? {
        tone: 'plain',
        lead: m.phone_decide_sitting_out(),
        detail: m.phone_watch_bet_next_round(),
      }
    );
  if (attempt.message.value) return attempt.message.value;
  if (!question.value || question.value.given) return waitingMessage(play.value, round);
  return sending.value && { tone: 'sending', lead: m.phone_decide_sending() };
});

const prompt = computed(() => {
  if (question.value?.kind !== 'insurance') return null;
  const hasEvenMoney = question.value.options.some(
    ({ answer, bar }) => answer === 'even-money' && !bar,
  );
  return hasEvenMoney ? m.phone_decide_ask_even_money() : m.phone_decide_ask_insurance();
});
</script>

<template>
  <FittedScreen :label="play ? m.phone_play_your_hand() : m.phone_decide_room_cards()">
    <DealerRow :dealer="round.dealer" :clock="game.clock" />
    <HandsOnFelt v-if="play" :hands="play.hands" :chips="game.chips" />
    <div v-else class="run flex-column">
      <HandOfCards :cards="round.cards" />
      <p class="display">{{ m.phone_decide_room_cards() }}</p>
    </div>
    <p v-if="play?.insurance" class="insured quiet small">
      {{ m.phone_decide_insured({ amount: figure(play.insurance.amount) }) }}
    </p>
    <template #controls>
      <div class="turn flex-column">
        <div class="said flex-column" :class="{ plate: !question }">
          <MessageLine :message />
          <template v-if="question && !message">
            <b v-if="prompt">{{ prompt }}</b>
            <p class="quiet">{{ m.phone_decide_on_silence({ answer: question.onSilence }) }}</p>
          </template>
        </div>
        <AnswerButtons
          v-if="play && question"
          :question
          :bet="play.bet"
          :given
          @answer="attempt.make({ step: question.step, answer: $event })"
        />
      </div>
    </template>
  </FittedScreen>
</template>

<style scoped>
/* The buttons' room is kept while the guest waits, so that the cards stay where they are. */
.turn {
  justify-content: center;
  gap: var(--gap);
  min-height: calc(
    clamp(60px, 12.5vh, 140px) + max(var(--tap), min(3.1em, 8.5vh)) + 2 * var(--gap) + 2.3em
  );
}
.said {
  flex: 1 0 auto;
  justify-content: center;
  min-height: 2.3em;
  text-align: center;
}
.said.plate {
  flex: none;
  font-size: 1.25em;
}
.insured {
  text-align: center;
}
.run {
  flex: 4 0 auto;
  justify-content: center;
  gap: var(--gap);
  text-align: center;
}
.run > :first-child {
  flex: 1;
  min-height: 3em;
  max-height: 10em;
}
</style>
