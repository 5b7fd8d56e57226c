<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type {
  ChipsGame,
  OwnView,
  PhoneBox,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import { comingRound, ownBoxes } from '../felt/boxes.ts';
import StakeChip from '../felt/StakeChip.vue';
import type { HalfBet } from './bet-message.ts';
import BetFooter from './BetFooter.vue';
import BetHeading from './BetHeading.vue';
import BoxList from './BoxList.vue';
import ChipRack from './ChipRack.vue';
import { mayChooseBox } from './offers.ts';
import { forgetRefusal, isSending, placeBet, shownBet } from './stake.ts';

const { game, table, own } = defineProps<{ game: ChipsGame; table: PhoneTable; own: OwnView }>();

const NOTHING: HalfBet = { box: null, amount: null };

const betting = computed(() => ({ game, table, own }));
const ownBox = computed(() => ownBoxes(table, own)[0] ?? null);
const half = ref(NOTHING);
const chosen = computed(() => shownBet.value ?? half.value);
watch(
  () => game.betting,
  () => (half.value = NOTHING),
);

function choose(part: Partial<HalfBet>): void {
  const { box, amount } = { ...chosen.value, ...part };
  const at = box ?? ownBox.value;
  forgetRefusal();
  half.value = at === null || amount === null ? { box, amount } : NOTHING;
  if (at !== null && amount !== null) placeBet({ box: at, amount });
}

function noteFor({ number, name, isPlayingNext, backersNext }: PhoneBox): string {
  if (number === ownBox.value) return m.phone_bet_your_box();
  if (number === chosen.value.box)
    return shownBet.value ? m.phone_bet_your_stake() : m.phone_bet_box_chosen();
  if (!isPlayingNext) return name === null ? '' : m.phone_bet_box_not_playing();
  return backersNext > 0 ? m.phone_bet_backers({ count: backersNext }) : '';
}

const rows = computed(() =>
  table.boxes.map((box) => ({
    number: box.number,
    name: box.name,
    note: noteFor(box),
    isOpen: mayChooseBox(betting.value, box.number),
  })),
);
const heading = computed(() =>
  ownBox.value ? m.phone_bet_place_your_bet() : m.phone_bet_back_a_box(),
);
</script>

<template>
  <FittedScreen :label="heading">
    <BetHeading
      :heading
      :note="
        m.phone_bet_limits({
          round: comingRound(table),
          least: figure(table.minBet),
          most: figure(table.maxBet),
        })
      "
    />
    <BoxList :rows :chosen="chosen.box" @choose="choose({ box: $event })">
      <StakeChip
        v-if="shownBet"
        :class="{ sending: isSending }"
        :amount="shownBet.amount"
        :chips="game.chips"
      />
    </BoxList>
    <template #controls>
      <ChipRack :betting :chosen="chosen.amount" @choose="choose({ amount: $event })" />
      <BetFooter :betting :half />
    </template>
  </FittedScreen>
</template>

<style scoped>
.sending {
  opacity: 0.55;
}
</style>
