<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import { FeaturePlate, FEATURES } from '../features.ts';
import LanguagePicker from '../frame/LanguagePicker.vue';
import CodeReminder from '../join/CodeReminder.vue';
import IdentityButtons from '../join/IdentityButtons.vue';
import { JOIN } from '../join/words.ts';
import PrizePlate from '../moments/PrizePlate.vue';
import { COMMON } from '../parts/words.ts';
import FigurePlate from '../parts/FigurePlate.vue';
import StatementPlates from './StatementPlates.vue';
import WaitingList from './WaitingList.vue';
import { placeHelp, ticketsHelp, YOU } from './words.ts';

const { room, own, isOpen } = defineProps<{
  room: RoomView;
  own: OwnView | null;
  isOpen: boolean;
}>();
defineEmits<{ join: [] }>();

const wasOpened = ref(false);
watchEffect(() => isOpen && (wasOpened.value = true));

const isPlaying = computed(() => own?.state === 'confirmed' || own?.state === 'unconfirmed');
const hasChips = computed(() => room.mode === 'chips' || own?.state === 'confirmed');
const hasTables = computed(() => room.tables.length > 1);
const isClosed = computed(() => room.moment.kind === 'goodnight' && room.moment.isClosed);

const standing = computed(() => {
  if (!own) return null;
  const [seat] = own.seats;
  if (own.state === 'waiting') return JOIN.waitingHelp(own.number);
  if (own.state === 'removed') return JOIN.removedHelp(own.number);
  if (own.state === 'unconfirmed') return YOU.unconfirmed(own.number);
  return seat && (hasTables.value ? YOU.seatAt(seat.box, seat.table) : YOU.seat(seat.box));
});

const chipsHelp = ({ staked, away }: OwnView): string[] => [
  ...(staked > 0 ? [YOU.staked(staked)] : []),
  ...(away > 0 ? [YOU.away(away)] : []),
  COMMON.noCashValue,
];
const pointsHelp = ({ pointsRank }: OwnView): string[] => [
  ...(pointsRank ? [YOU.pointsRank(pointsRank)] : []),
  YOU.pointsHelp,
];
const allTicketsHelp = (raffle: Raffle, bought: number): string[] => [
  ...ticketsHelp(raffle),
  ...FEATURES.flatMap((feature) => feature.ticketsHelp?.(raffle, bought) ?? []),
];
</script>

<template>
  <div v-if="own" class="page stack">
    <section class="stack" :aria-label="YOU.label">
      <div class="who flex-row">
        <h2 class="shrinks" dir="auto">{{ own.name }}</h2>
        <p class="quiet">{{ COMMON.guestNumber(own.number) }}</p>
        <LanguagePicker v-if="isPlaying" />
      </div>
      <p v-if="standing">{{ standing }}</p>
      <IdentityButtons v-if="!isClosed" :own />
    </section>
    <CodeReminder />
    <PrizePlate v-if="own.prizes.length > 0" :prizes="own.prizes" />
    <template v-if="isPlaying">
      <FigurePlate
        v-if="hasChips"
        :name="YOU.chips"
        :value="figure(own.chips)"
        :help="chipsHelp(own)"
      />
      <FeaturePlate v-if="wasOpened" />
      <FigurePlate
        v-if="hasChips"
        :name="YOU.place"
        :value="own.place ? YOU.placeOf(own.place.rank, own.place.of) : ''"
        :help="placeHelp(own, room)"
      />
      <FigurePlate :name="YOU.points" :value="figure(own.points)" :help="pointsHelp(own)" />
      <FigurePlate
        v-if="room.raffle && own.tickets"
        :name="YOU.tickets"
        :value="figure(own.tickets.total)"
        :help="allTicketsHelp(room.raffle, own.tickets.bought)"
      />
      <WaitingList
        v-if="room.turnHands > 0 && own.seats.length === 0 && !isClosed"
        :own
        :turn-hands="room.turnHands"
      />
      <StatementPlates v-if="!isClosed" :key="own.number" :own :is-open :has-chips :has-tables />
    </template>
  </div>
  <div v-else class="page stack">
    <p class="plate">{{ YOU.notJoined }}</p>
    <button class="button main" @click="$emit('join')">{{ YOU.join }}</button>
  </div>
</template>

<style scoped>
.who {
  flex-wrap: wrap;
  gap: 0 0.7em;
}
h2 {
  flex: 1 1 auto;
  font-size: 1.6em;
}
</style>
