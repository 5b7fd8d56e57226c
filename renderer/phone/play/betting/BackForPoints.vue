<script setup lang="ts">
import { computed } from 'vue';
import type {
  OwnView,
  PhoneBox,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../../../electron/contract/crowd/views.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import type { Message } from '../../../handheld/message.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { comingRound, nameAt, ownBoxes } from '../felt/boxes.ts';
import { isBetweenRounds } from '../screen-choice.ts';
import { backingAttempt, boxBackedNext } from './backing.ts';
import BetHeading from './BetHeading.vue';
import BoxList from './BoxList.vue';

const { table, own } = defineProps<{ table: PhoneTable; own: OwnView }>();
defineEmits<{ watch: [] }>();

const ownBox = computed(() => ownBoxes(table, own)[0]);
const heading = computed(() =>
  table.isFinal ? m.phone_bet_back_a_finalist() : m.phone_bet_back_a_box(),
);

function noteFor({ number, name, isPlayingNext }: PhoneBox): string {
  if (number === boxBackedNext.value) return m.phone_bet_box_backed();
  if (number === ownBox.value) return m.phone_bet_your_box();
  return name !== null && !isPlayingNext ? m.phone_bet_box_not_playing() : '';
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
  if (backingAttempt.pending.value) return { tone: 'sending', lead: m.phone_bet_backing() };
  if (boxBackedNext.value) {
    const lead = m.phone_bet_backing_name({
      name: isolateName(nameAt(table, boxBackedNext.value)),
    });
    return {
      tone: 'on',
      lead,
      detail: table.isLocked ? m.phone_refusal({ why: 'locked' }) : m.phone_bet_tap_another(),
    };
  }
  if (table.isLocked) return { tone: 'plain', lead: m.phone_refusal({ why: 'locked' }) };
  if (!rows.value.some(({ isOpen }) => isOpen))
    return { tone: 'plain', lead: m.phone_bet_no_boxes(), detail: m.phone_bet_no_boxes_help() };
  return { tone: 'plain', lead: m.phone_bet_tap_box(), detail: m.phone_bet_points_help(POINTS) };
});
</script>

<template>
  <FittedScreen :label="heading">
    <BetHeading :heading :note="m.phone_bet_for_points({ round: comingRound(table) })" />
    <BoxList
      :rows
      :chosen="boxBackedNext"
      @choose="backingAttempt.make({ table: table.number, box: $event })"
    />
    <template #controls>
      <MessageLine class="said" :message />
      <button v-if="!isBetweenRounds(table)" class="button" @click="$emit('watch')">
        {{ m.phone_bet_back_to_hand() }}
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
