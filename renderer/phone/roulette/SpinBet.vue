<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import {
  chipThatFits,
  stakedOn,
  withChips,
  type BetFoul,
  type Place,
} from '../../../electron/contract/roulette/rules.ts';
import type { PhoneRoulette } from '../../../electron/contract/roulette/views.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import type { Message } from '../../handheld/message.ts';
import { useShrinkToFit } from '../../handheld/shrink-to-fit.ts';
import { ChipsOffer } from '../features.ts';
import { fundsOf } from '../parts/funds.ts';
import BetHeading from '../play/betting/BetHeading.vue';
import ChipRack from '../play/betting/ChipRack.vue';
import { chipOffers, mayTakeBack, type Betting } from '../play/betting/offers.ts';
import { isSending, tapMessage } from '../play/betting/stake.ts';
import ClockRing from '../play/felt/ClockRing.vue';
import AimLine from './AimLine.vue';
import { chosenChip, clear, layDown, places, repeatable, takeBack } from './bets.ts';
import BettingLayout from './BettingLayout.vue';
import { aimMessage, layoutMessage } from './messages.ts';
import PocketDisc from './PocketDisc.vue';

const { betting, roulette } = defineProps<{ betting: Betting; roulette: PhoneRoulette }>();

useShrinkToFit(useTemplateRef('screen'));

const aim = ref<Place | null>(null);
const latest = ref<Place | null>(null);

/** There is no chip in the guest's hand while they cannot bet. */
const chip = computed(() => {
  const open = chipOffers(betting).filter(({ isOpen }) => isOpen);
  return (open.find(({ amount }) => amount === chosenChip.value) ?? open[0])?.amount ?? null;
});
const fitOn = (place: Place): number | BetFoul =>
  chipThatFits(roulette.rules, places.value, place, chip.value ?? 0, fundsOf(betting.own));

const aimed = computed(() => aim.value && { place: aim.value, fit: fitOn(aim.value) });
const again = computed(() => repeatable(betting, roulette.rules));
const mayLift = computed(() => stakedOn(places.value) > 0 && mayTakeBack(betting));

const message = computed((): Message => {
  if (aimed.value)
    return aimMessage(roulette.rules, places.value, aimed.value.place, aimed.value.fit);
  return tapMessage.value ?? layoutMessage(betting, latest.value);
});

/** A place that takes no chip stays lit, so that the line above says why. */
function choose(place: Place): void {
  const fit = fitOn(place);
  aim.value = place;
  if (typeof fit === 'string') return;
  latest.value = place;
  withoutAim(() => layDown(withChips(places.value, place, fit)));
}

function withoutAim(change: () => void): void {
  aim.value = null;
  change();
}

watch([() => chip.value === null, () => roulette.rules.wheel], () => (aim.value = null));
</script>

<template>
  <section ref="screen" class="screen" :aria-label="m.common_place_your_bets()">
    <BetHeading
      class="title"
      :heading="m.common_place_your_bets()"
      :note="
        m.phone_spin_limits({
          least: figure(roulette.rules.minBet),
          most: figure(roulette.rules.maxBet),
        })
      "
    />
    <div class="said flex-row">
      <AimLine :message />
      <ClockRing v-if="betting.game.clock" :clock="betting.game.clock" />
      <p v-else-if="roulette.lastPockets[0]" class="last centred">
        <small class="quiet">{{ m.phone_spin_last_number() }}</small>
        <PocketDisc :pocket="roulette.lastPockets[0]" />
      </p>
    </div>
    <BettingLayout
      v-model:aim="aim"
      class="felt"
      :class="{ sending: isSending }"
      :wheel="roulette.rules.wheel"
      :places
      :chips="betting.game.chips"
      :is-open="chip !== null"
      @choose="choose"
    />
    <div class="rail">
      <button class="button" :disabled="!mayLift" @click="withoutAim(clear)">
        {{ m.phone_spin_clear() }}
      </button>
      <button class="button" :disabled="!mayLift" @click="withoutAim(takeBack)">
        {{ m.phone_spin_take_back() }}
      </button>
      <ChipRack class="chips" :betting :chosen="chip" @choose="chosenChip = $event" />
      <div class="next">
        <button
          v-if="aimed && typeof aimed.fit === 'number'"
          class="button main"
          @click="choose(aimed.place)"
        >
          {{ m.phone_spin_place() }}
        </button>
        <button v-else-if="again" class="button main" @click="again && layDown(again)">
          {{ m.phone_bet_same_again() }} <small>{{ figure(stakedOn(again)) }}</small>
        </button>
        <ChipsOffer v-else-if="!betting.own.bet" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.screen {
  --said: max(clamp(44px, 7vh, 84px), min(2.75rem, 11vh));
  --rail: clamp(54px, 18vw, 120px);
  --clock-size: min(var(--said) - 4px, 60px);
  --disc: calc(var(--said) * 0.56);

  display: grid;
  grid-template: 'said rail' var(--said) 'felt rail' minmax(0, 1fr) / minmax(0, 1fr) var(--rail);
  gap: calc(var(--gap) * 0.7) clamp(4px, 5vw - 12px, 20px);
  max-width: 720px;
  height: 100%;
  margin: 0 auto;
  padding: var(--gap) clamp(8px, 6vw - 12px, 24px);
}
.screen .title {
  display: none;
  grid-area: title;
}
.said {
  grid-area: said;
  gap: 6px;
}
.last small {
  font-size: max(11px, var(--disc) * 0.36);
}
.felt {
  grid-area: felt;
}
.sending :deep(.stake-chip) {
  opacity: 0.6;
}
.rail {
  display: grid;
  grid-area: rail;
  grid-template: auto auto minmax(min-content, 1fr) var(--press) / minmax(0, 1fr);
  gap: calc(var(--gap) * 0.7);
  font-size: min(0.9em, var(--rail) * 0.25);

  --press: clamp(var(--tap) + 6px, 10vh, 96px);
}
.rail :deep(.button) {
  min-height: max(var(--tap), 7vh);
  padding: 0 2px;
}
.rail .chips {
  --chip-size: clamp(var(--tap) - 10px, min(var(--rail) - 10px, 11vh - 20px), 96px);

  flex-direction: column;
  align-items: center;
  justify-content: flex-end;
  gap: calc(var(--gap) - 4px);
}
.next {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
@media (orientation: portrait) and (min-height: 600px) {
  .screen {
    grid-template-areas: 'said said' 'felt rail';
  }
}
@media (orientation: portrait) and (min-height: 740px) {
  .screen {
    grid-template-areas: 'title title' 'said said' 'felt rail';
    grid-template-rows: auto var(--said) minmax(0, 1fr);
  }
  .screen .title {
    display: flex;
  }
}
@media (orientation: landscape) and (min-width: 480px) {
  .screen {
    --rail: clamp(var(--tap) * 4, 29vw, 340px);
    --said: 52px;

    grid-template: 'felt said' minmax(0, 1fr) 'felt rail' auto / minmax(0, 1fr) var(--rail);
    column-gap: var(--edge);
    max-width: 1200px;
    padding: max(var(--gap), 50vh - 270px) var(--edge);
  }
  .said {
    min-height: 0;
  }
  .rail {
    grid-template: auto auto max(var(--tap), 9vh) / 1fr 1fr;
    font-size: min(1em, 2.6vw);
  }
  .rail .chips {
    --chip-size: calc(var(--rail) / 4 - 10px);

    flex-direction: row;
    gap: 0;
    margin: 0;
  }
  .chips,
  .next {
    grid-column: 1 / -1;
  }
}
</style>
