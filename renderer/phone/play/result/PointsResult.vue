<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView, PhoneTable } from '../../../../electron/contract/crowd/phone-views.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import { backingAttempt, boxBackedNext } from '../betting/backing.ts';
import { backedBox, nameAt } from '../felt/boxes.ts';
import { explainHand, explainHands, explainPoints, pointsScored } from './reasons.ts';
import ResultScreen from './ResultScreen.vue';

const { table, own } = defineProps<{ table: PhoneTable; own: OwnView }>();
const emit = defineEmits<{ next: [] }>();

const box = computed(() => table.boxes.find(({ number }) => number === backedBox(table, own)));
const lines = computed(() =>
  own.latestPoints.filter((line) => line.table === table.number && line.round === table.round),
);
const points = computed(() => lines.value.reduce((sum, line) => sum + line.points, 0));

const explanation = computed(() => {
  const hands = box.value?.hands ?? [];
  const name = box.value ? nameAt(table, box.value.number) : null;
  const parts =
    hands.length > 1
      ? hands.map((hand) => ({ words: explainHand(hand, table.dealer, name), value: '' }))
      : [];
  return {
    headline: pointsScored(points.value),
    why: box.value ? explainHands(hands, table.dealer, name) : m.phone_result_votes_only(),
    reasons: [...parts, ...explainPoints(lines.value)],
  };
});

function backAgain(number: number): void {
  void backingAttempt.make({ table: table.number, box: number });
  emit('next');
}
</script>

<template>
  <ResultScreen
    :dealer="table.dealer"
    :hands="box?.hands ?? []"
    :explanation
    :is-win="box ? (box.net ?? 0) > 0 : points > 0"
  >
    <div
      v-if="box?.isPlayingNext && boxBackedNext === null && !table.isLocked"
      class="side-by-side"
    >
      <button class="button" @click="emit('next')">{{ m.phone_result_change_box() }}</button>
      <button class="button main again" @click="backAgain(box.number)">
        {{ m.phone_bet_same_again() }}
        <small class="one-line">{{
          m.phone_result_back_name({ name: isolateName(nameAt(table, box.number)) })
        }}</small>
      </button>
    </div>
    <button v-else class="button main" @click="emit('next')">
      {{ m.phone_bet_next_round() }}
      <small v-if="boxBackedNext" class="one-line">{{
        m.phone_bet_backing_name({ name: isolateName(nameAt(table, boxBackedNext)) })
      }}</small>
    </button>
  </ResultScreen>
</template>

<style scoped>
.side-by-side .again {
  flex-grow: 2;
}
small {
  width: 0;
  min-width: 100%;
}
</style>
