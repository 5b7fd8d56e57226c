<script setup lang="ts">
import { computed, watch } from 'vue';
import type {
  OwnView,
  PhoneTable,
  RoomView,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../../../electron/contract/crowd/views.ts';
import type { Move } from '../../../../electron/contract/table/controls.ts';
import { percent } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import { send } from '../../connection.ts';
import { createAttempt } from '../../parts/attempt.ts';
import type { Message } from '../../../handheld/message.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { nameAt, ownBoxes } from '../felt/boxes.ts';

const { table, vote, tally, own } = defineProps<{
  table: PhoneTable;
  vote: NonNullable<PhoneTable['vote']>;
  tally: RoomView['tally'];
  own: OwnView;
}>();

const attempt = createAttempt(
  (wish: { key: string; move: Move }) => send({ type: 'vote', table: table.number, ...wish }),
  ({ key, move }) => vote.key !== key || (own.vote?.key === key && own.vote.move === move),
);
watch(() => vote.key, attempt.forgetRefusal);

const ORDER: readonly Move[] = ['hit', 'stand', 'double', 'split', 'surrender'];

const moves = computed(() => ORDER.filter((move) => vote.moves.includes(move)));
const chosen = computed(
  () => [attempt.pending.value, own.vote].find((each) => each?.key === vote.key)?.move,
);

const message = computed((): Message => {
  const isOwnTurn = ownBoxes(table, own).includes(vote.box);
  const question = isOwnTurn
    ? m.phone_vote_ask_self()
    : m.phone_vote_ask({ name: isolateName(nameAt(table, vote.box)) });
  if (attempt.message.value) return attempt.message.value;
  if (!chosen.value)
    return {
      tone: 'plain',
      lead: question,
      detail: m.phone_vote_help({ points: POINTS.bestPlay }),
    };
  if (attempt.pending.value) return { tone: 'sending', lead: m.phone_vote_sending() };
  const detail =
    tally?.key === vote.key
      ? m.phone_vote_tally({
          share: percent(tally.percent),
          move: m.common_move({ move: tally.move }),
        })
      : undefined;
  return {
    tone: 'on',
    lead: m.phone_vote_given({ move: m.common_move({ move: chosen.value }) }),
    detail,
  };
});
</script>

<template>
  <MessageLine class="said" :message />
  <div class="moves side-by-side must-fit" role="group" :aria-label="m.phone_vote_label()">
    <button
      v-for="move in moves"
      :key="`${vote.key} ${move}`"
      class="button"
      :aria-pressed="move === chosen"
      @click="attempt.make({ key: vote.key, move })"
    >
      {{ m.common_move({ move }) }}
    </button>
  </div>
</template>

<style scoped>
.said {
  min-height: 2.3em;
  text-align: center;
  overflow-wrap: break-word;
}
.moves {
  gap: min(var(--gap), 1.5vw);
}
.moves .button {
  flex: 1 0 auto;
  min-width: var(--tap);
  padding: 0 0.3em;
}
@media (orientation: landscape) and (min-width: 480px), (max-width: 279px) {
  .moves {
    flex-wrap: wrap;
  }
  .moves .button {
    min-width: 30%;
  }
}
</style>
