<script setup lang="ts">
import { CirclePlus } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import {
  isOutside,
  PLACES,
  pocketsOf,
  type Place,
} from '../../../../electron/contract/roulette/rules.ts';
import type { RouletteControls } from '../../../../electron/contract/roulette/views.ts';
import { useHeldBack } from '../../../ui/held-back.ts';
import { useLagging } from '../../../ui/lagging.ts';
import RouletteLayout from '../../../ui/roulette/RouletteLayout.vue';
import { dropFocus } from '../../controls/focus.ts';
import { provideTableActions, TableActions } from '../actions.ts';
import AutocueLine from '../AutocueLine.vue';
import GameButtons from '../GameButtons.vue';
import { usePause } from '../pause.ts';
import type { TableEvening } from '../table-evening.ts';
import ChipTray from './ChipTray.vue';
import { useCroupier } from './croupier.ts';
import { cueForRoulette } from './cues.ts';
import { useRouletteKeys } from './keyboard.ts';
import RouletteBar from './RouletteBar.vue';
import SpinBox from './SpinBox.vue';
import SpinCorner from './SpinCorner.vue';
import WheelPanel from './WheelPanel.vue';

const { evening, roulette } = defineProps<{ evening: TableEvening; roulette: RouletteControls }>();

const pause = usePause(() => evening);
const actions = new TableActions(() => evening, pause);
provideTableActions(actions);
onMounted(dropFocus);
const croupier = useCroupier(() => roulette, actions);
const { box: picked, aim, pointedAt, keyed, pocket, wantsNumber } = croupier;
useRouletteKeys(() => roulette, croupier, actions);

const spin = computed(() => roulette.spin);
const isSpinning = computed(() => spin.value.phase === 'spinning');
const columns = computed(() =>
  spin.value.boxes.map((box, index) => ({
    box,
    guest: evening.felt.boxes[index]?.guest,
    controls: roulette.boxes[index],
    coming: evening.controls.queue?.changes.find((change) => change.box === box.number)?.coming,
  })),
);

/** The numbers that the next chip would cover are lit, or else everything that the number pays. */
const lit = computed((): Place[] => {
  if (aim.value !== null) return [aim.value, ...pocketsOf(aim.value)];
  const number = spin.value.pocket ?? pocket.value;
  if (number === null) return [];
  const paid = [...PLACES[spin.value.rules.wheel]].filter(
    (place) => isOutside(place) && pocketsOf(place).includes(number),
  );
  return [number, ...paid];
});

/** The picked box's chips carry their figures, and everybody else's are small. */
const chips = computed(() => spin.value.boxes[(picked.value ?? 0) - 1]?.places ?? {});
const counters = useLagging(
  () => {
    const { places } = spin.value.phase === 'betting' ? spin.value.next : spin.value.played;
    return Object.fromEntries(Object.entries(places).filter(([place]) => !(place in chips.value)));
  },
  () => `${spin.value.phase} ${picked.value}`,
);

const { shown: around, isHeld } = useHeldBack(
  () => ({ evening, roulette }),
  (before, now) => before.roulette.spin.boxes !== now.roulette.spin.boxes,
);

/** A finger that was going for the layout as the ball stopped must not sweep the result away. */
function press(place: Place): void {
  if (!pause.on.value || spin.value.phase === 'betting') croupier.press(place);
}
</script>

<template>
  <main class="table roulette" :aria-busy="pause.on.value || isHeld" @mousedown.prevent="dropFocus">
    <SpinCorner :spin="around.roulette.spin" />
    <div class="top">
      <AutocueLine
        :evening="around.evening"
        :beat="null"
        :phase-cue="cueForRoulette(around.evening, around.roulette)"
      />
      <GameButtons :evening="around.evening" />
    </div>
    <div class="boxes across equal-columns">
      <template v-for="{ box, guest, controls, coming } in columns" :key="box.number">
        <SpinBox
          v-if="guest && controls"
          :box
          :guest
          :controls
          :rules="spin.rules"
          :pocket="spin.pocket"
          :is-spinning
          :coming
          :picked="picked === box.number"
          @pick="croupier.pickBox(box.number)"
        />
        <button v-else class="empty vacancy centred" @click="actions.openBox(box.number)">
          <b class="brass-text">Box {{ box.number }}</b>
          <CirclePlus class="large-icon" />
          <b class="item-title">Seat a guest</b>
          <span v-if="coming" class="quiet one-line">{{ coming }} is next</span>
        </button>
      </template>
    </div>
    <div class="felt across">
      <WheelPanel v-if="isSpinning" :is-real-wheel="spin.isRealWheel" :keyed :pocket />
      <ChipTray v-else :roulette="around.roulette" :croupier />
      <RouletteLayout
        :wheel="spin.rules.wheel"
        :rack="evening.felt.rack"
        :lit
        :chips
        :counters
        :aimed-at="aim"
        :pressable="!isSpinning || wantsNumber"
        @aim="pointedAt = $event"
        @pick="press"
      />
    </div>
    <RouletteBar :controls="around.evening.controls" :roulette="around.roulette" :croupier />
  </main>
</template>

<style scoped src="../table.css" />
<style scoped>
.table.roulette {
  grid-template-rows: 4.1rem 9.1rem minmax(0, 1fr) auto;
}
.roulette-layout {
  --layout-width: 100cqw;
  --layout-height: 100cqh;

  container-type: size;
}
.boxes {
  gap: 0.375rem;
  padding: 0 0.5rem;
}
.empty {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  font-size: 1.05rem;
}
.empty > span {
  max-width: 100%;
}
/* The dealer is nearer than the room, so smaller figures leave more space for chips. */
.felt :deep(.cell) {
  font-size: 1.65rem;
}
.felt {
  --chip-size: 0.68;

  display: grid;
  grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);
  gap: 0.6rem;
  padding: 0.1rem 0.5rem 0;
}
</style>
