<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../ui/formats.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import { m } from '../../ui/messages.ts';
import { nameWords } from '../../ui/sentences.ts';
import { FeaturePlate, FEATURES } from '../features.ts';
import LanguagePicker from '../frame/LanguagePicker.vue';
import CodeReminder from '../join/CodeReminder.vue';
import IdentityButtons from '../join/IdentityButtons.vue';
import PrizePlate from '../moments/PrizePlate.vue';
import { ordinal } from '../parts/words.ts';
import FigurePlate from '../parts/FigurePlate.vue';
import StatementPlates from './StatementPlates.vue';
import WaitingList from './WaitingList.vue';
import { placeHelp, ticketsHelp } from './words.ts';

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
  if (own.state === 'waiting') return m.phone_join_waiting_help({ number: own.number });
  if (own.state === 'removed') return m.phone_join_removed_help({ number: own.number });
  if (own.state === 'unconfirmed') return m.phone_you_unconfirmed({ number: own.number });
  return seat && (hasTables.value ? m.phone_you_seat_at(seat) : m.phone_you_seat(seat));
});

const chipsHelp = ({ staked, away }: OwnView): string[] => [
  ...(staked > 0 ? [m.phone_you_staked({ amount: figure(staked) })] : []),
  ...(away > 0 ? [m.phone_you_away({ amount: figure(away) })] : []),
  m.phone_no_cash_value(),
];
const pointsHelp = ({ pointsRank }: OwnView): string[] => [
  ...(pointsRank ? [m.phone_you_points_rank({ count: pointsRank })] : []),
  m.phone_you_points_help(),
];
const allTicketsHelp = (raffle: Raffle, bought: number): string[] => [
  ...ticketsHelp(raffle),
  ...FEATURES.flatMap((feature) => feature.ticketsHelp?.(raffle, bought) ?? []),
];
</script>

<template>
  <div v-if="own" class="page stack">
    <section class="stack" :aria-label="m.phone_tab_you()">
      <div class="who flex-row">
        <h2 class="shrinks" dir="auto">{{ nameWords(own.name) }}</h2>
        <p class="quiet">{{ m.common_guest_number({ number: own.number }) }}</p>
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
        :name="m.phone_you_chips()"
        :value="figure(own.chips)"
        :help="chipsHelp(own)"
      />
      <FeaturePlate v-if="wasOpened" />
      <FigurePlate
        v-if="hasChips"
        :name="m.phone_you_place()"
        :value="
          own.place
            ? m.phone_you_place_of({ place: ordinal(own.place.rank), of: figure(own.place.of) })
            : ''
        "
        :help="placeHelp(own, room)"
      />
      <FigurePlate
        :name="m.phone_you_points()"
        :value="figure(own.points)"
        :help="pointsHelp(own)"
      />
      <FigurePlate
        v-if="room.raffle && own.tickets"
        :name="m.phone_you_tickets()"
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
    <p class="plate">{{ m.phone_you_not_joined() }}</p>
    <button class="button main" @click="$emit('join')">{{ m.phone_join_heading() }}</button>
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
