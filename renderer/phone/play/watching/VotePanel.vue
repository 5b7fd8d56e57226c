<script setup lang="ts">
import { computed, watch } from 'vue';
import type {
  OwnView,
  PhoneTable,
  RoomView,
} from '../../../../electron/contract/crowd/phone-views.ts';
import type { Move } from '../../../../electron/contract/table/controls.ts';
import { send } from '../../connection.ts';
import { createAttempt } from '../../parts/attempt.ts';
import type { Message } from '../../../handheld/message.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { MOVE_NAMES } from '../../parts/words.ts';
import { nameAt, ownBoxes } from '../felt/boxes.ts';
import { WATCH } from '../words.ts';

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

const moves = computed(() =>
  (Object.keys(MOVE_NAMES) as Move[]).filter((move) => vote.moves.includes(move)),
);
const chosen = computed(
  () => [attempt.pending.value, own.vote].find((each) => each?.key === vote.key)?.move,
);

const message = computed((): Message => {
  const isOwnTurn = ownBoxes(table, own).includes(vote.box);
  const question = isOwnTurn ? WATCH.askSelf : WATCH.ask(nameAt(table, vote.box));
  if (attempt.message.value) return attempt.message.value;
  if (!chosen.value) return { tone: 'plain', lead: question, detail: WATCH.voteHelp };
  if (attempt.pending.value) return { tone: 'sending', lead: WATCH.voting };
  const detail = tally?.key === vote.key ? WATCH.tally(tally.percent, tally.move) : undefined;
  return { tone: 'on', lead: WATCH.voted(chosen.value), detail };
});
</script>

<template>
  <MessageLine class="said" :message />
  <div class="moves side-by-side must-fit" role="group" :aria-label="WATCH.vote">
    <button
      v-for="move in moves"
      :key="`${vote.key} ${move}`"
      class="button"
      :aria-pressed="move === chosen"
      @click="attempt.make({ key: vote.key, move })"
    >
      {{ MOVE_NAMES[move] }}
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
