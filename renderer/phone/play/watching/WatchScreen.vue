<script setup lang="ts">
// The felt shows the hand that is being voted on, or else the one that the guest has a stake in.
import { computed } from 'vue';
import type {
  OwnView,
  PhoneTable,
  RoomView,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import GuestName from '../../../handheld/GuestName.vue';
import type { Message } from '../../../handheld/message.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import TidySentence from '../../../handheld/TidySentence.vue';
import { ChipsOffer } from '../../features.ts';
import { returnedMessage } from '../betting/bet-message.ts';
import { tapMessage } from '../betting/stake.ts';
import { backedBox, nameAt, ownBoxes } from '../felt/boxes.ts';
import DealerRow from '../felt/DealerRow.vue';
import HandsOnFelt from '../felt/HandsOnFelt.vue';
import { handTotal } from '../felt/totals.ts';
import { isForChips } from '../screen-choice.ts';
import BoxStrip from './BoxStrip.vue';
import { latestVerdict } from './verdict.ts';
import VotePanel from './VotePanel.vue';

const { room, table, own } = defineProps<{ room: RoomView; table: PhoneTable; own: OwnView }>();
defineEmits<{ back: [] }>();

const play = computed(() =>
  isForChips(room) && own.play?.round === table.round ? own.play : null,
);
const stakedBox = computed(() => play.value?.box ?? backedBox(table, own));

const shown = computed(() => {
  const dealt = table.boxes.filter(({ hands }) => hands.length > 0);
  return (
    dealt.find(({ number }) => number === table.vote?.box) ??
    dealt.find(({ hands }) => hands.some(({ toPlay }) => toPlay)) ??
    dealt.find(({ number }) => number === stakedBox.value) ??
    dealt[0]
  );
});
const hands = computed(() =>
  play.value && play.value.box === shown.value?.number
    ? play.value.hands
    : (shown.value?.hands ?? []),
);

/** The guest's own hand arrives only when the projector has dealt it, and until then the stake is all that is known. */
const isStaked = computed(() => play.value !== null || (isForChips(room) && own.staked > 0));

const stakeWords = computed(() => {
  if (stakedBox.value === null)
    return isStaked.value ? m.phone_watch_in_play({ amount: figure(own.staked) }) : null;
  const name = nameAt(table, stakedBox.value);
  if (!play.value) return m.phone_bet_backing_name({ name: isolateName(name) });
  const staked = play.value.hands.reduce((sum, hand) => sum + hand.staked, 0) || play.value.bet;
  return play.value.isBehind
    ? m.phone_watch_stake_behind({ amount: figure(staked), name: isolateName(name) })
    : m.phone_watch_stake_own({ amount: figure(staked) });
});
const stakedTotals = computed(() =>
  table.boxes
    .find(({ number }) => number === stakedBox.value)
    ?.hands.map(handTotal)
    .join(' · '),
);

/** A bet that came too late, or came back, is still explained once the cards are out. */
const missedBet = computed(() =>
  isForChips(room) && !isStaked.value ? (tapMessage.value ?? returnedMessage(own)) : null,
);

const waiting = computed((): Message => {
  const lead = m.phone_watch_phase({ phase: table.phase });
  if (play.value?.couldNotFollow)
    return { tone: 'plain', lead, detail: m.phone_watch_could_not_follow() };
  return {
    tone: 'plain',
    lead,
    detail:
      isForChips(room) && !isStaked.value
        ? m.phone_watch_bet_next_round()
        : m.phone_play_watch_screen(),
  };
});
</script>

<template>
  <FittedScreen :label="m.phone_watch_label()">
    <DealerRow :dealer="table.dealer" />
    <BoxStrip :boxes="table.boxes" :shown="shown?.number ?? null" :staked="stakedBox" />
    <h2 v-if="shown" class="whose centred-row">
      <GuestName
        :name="
          shown.number === ownBoxes(table, own)[0]
            ? m.phone_play_your_hand()
            : nameAt(table, shown.number)
        "
      />
    </h2>
    <HandsOnFelt :key="shown?.number" :hands :chips="room.game?.chips" is-crowded />
    <template #controls>
      <p class="verdict quiet small" role="status"><TidySentence :words="latestVerdict ?? ''" /></p>
      <MessageLine v-if="missedBet" class="stake plate" :message="missedBet" />
      <p v-else-if="stakeWords" class="stake plate spread">
        <span class="shrinks">{{ stakeWords }}</span> <b class="brass-text">{{ stakedTotals }}</b>
      </p>
      <ChipsOffer v-else-if="isForChips(room)" />
      <div class="turn flex-column">
        <VotePanel v-if="table.vote" :table :vote="table.vote" :tally="room.tally" :own />
        <template v-else>
          <MessageLine :message="waiting" />
          <button v-if="!isForChips(room)" class="button" @click="$emit('back')">
            {{ m.phone_bet_choose_next() }}
          </button>
        </template>
      </div>
    </template>
  </FittedScreen>
</template>

<style scoped>
.whose {
  font-size: 1.2em;
}
.verdict {
  min-height: 1.2em;
  text-align: center;
  overflow-wrap: break-word;
}
.stake {
  padding: calc(var(--gap) * 0.8) 0.7em;
  overflow-wrap: break-word;
}
.turn {
  justify-content: center;
  gap: var(--gap);
  min-height: calc(max(var(--tap), min(3.1em, 8.5vh)) + var(--gap) + 2.2em);
  text-align: center;
}
</style>
