<script setup lang="ts">
import { computed } from 'vue';
import type {
  OwnView,
  PhoneBox,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import type { Message } from '../../../handheld/message.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { REFUSALS } from '../../parts/words.ts';
import { comingRound, nameAt, ownBoxes } from '../felt/boxes.ts';
import { isBetweenRounds } from '../screen-choice.ts';
import { BET } from '../words.ts';
import { backingAttempt, boxBackedNext } from './backing.ts';
import BetHeading from './BetHeading.vue';
import BoxList from './BoxList.vue';

const { table, own } = defineProps<{ table: PhoneTable; own: OwnView }>();
defineEmits<{ watch: [] }>();

const ownBox = computed(() => ownBoxes(table, own)[0]);
const heading = computed(() => (table.isFinal ? BET.backAFinalist : BET.backABox));

function noteFor({ number, name, isPlayingNext }: PhoneBox): string {
  if (number === boxBackedNext.value) return BET.backed;
  if (number === ownBox.value) return BET.yourBox;
  return name !== null && !isPlayingNext ? BET.notPlaying : '';
}

const rows = computed(() =>
  table.boxes.map((box) => ({
    number: box.number,
    name: box.name,
    note: noteFor(box),
    isOpen: box.isPlayingNext && !table.isLocked,
  })),
);

const message = computed((): Message => {
  if (backingAttempt.message.value) return backingAttempt.message.value;
  if (backingAttempt.pending.value) return { tone: 'sending', lead: BET.backing };
  if (boxBackedNext.value) {
    const lead = BET.backingName(nameAt(table, boxBackedNext.value));
    return { tone: 'on', lead, detail: table.isLocked ? REFUSALS.locked : BET.tapAnother };
  }
  if (table.isLocked) return { tone: 'plain', lead: REFUSALS.locked };
  if (!rows.value.some(({ isOpen }) => isOpen))
    return { tone: 'plain', lead: BET.noBoxes, detail: BET.noBoxesHelp };
  return { tone: 'plain', lead: BET.tapBox, detail: BET.pointsHelp };
});
</script>

<template>
  <FittedScreen :label="heading">
    <BetHeading :heading :note="BET.forPoints(comingRound(table))" />
    <BoxList
      :rows
      :chosen="boxBackedNext"
      @choose="backingAttempt.make({ table: table.number, box: $event })"
    />
    <template #controls>
      <MessageLine class="said" :message />
      <button v-if="!isBetweenRounds(table)" class="button" @click="$emit('watch')">
        {{ BET.backToHand }}
      </button>
    </template>
  </FittedScreen>
</template>

<style scoped>
.controls .said {
  min-height: 3.2em;
  font-size: 1.1em;
  text-align: center;
}
</style>
