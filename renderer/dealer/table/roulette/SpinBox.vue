<script setup lang="ts">
import { ChevronDown, Coins } from '@lucide/vue';
import { computed } from 'vue';
import { counted, signed } from '../../../../electron/contract/figures.ts';
import type {
  RouletteView,
  SpinBox,
  SpinBoxControls,
} from '../../../../electron/contract/roulette/views.ts';
import type { SeatedGuest } from '../../../../electron/contract/table/felt-view.ts';
import FitText from '../../../ui/FitText.vue';
import { useTableActions } from '../actions.ts';
import { resultLines, stakedWords, stakeLines } from './bet-lines.ts';

const {
  box,
  guest,
  rules,
  pocket,
  isSpinning,
  controls,
  picked,
  coming = undefined,
} = defineProps<{
  box: SpinBox;
  guest: SeatedGuest;
  controls: SpinBoxControls;
  rules: RouletteView['rules'];
  pocket: RouletteView['pocket'];
  isSpinning: boolean;
  picked: boolean;
  coming?: string;
}>();
defineEmits<{ pick: [] }>();
const actions = useTableActions();

const lines = computed(() =>
  box.net === null ? stakeLines(box.places) : resultLines({ ...rules, pocket }, box.places),
);
/** A long name has two lines, since its end may be what tells a guest from a namesake. */
const isLongName = computed(() => guest.name.length > 13);
const isOutOfChips = computed(() => controls.owned === 0 && !isSpinning);
</script>

<template>
  <section
    class="box"
    :class="{ picked, due: coming }"
    :aria-label="`Box ${box.number}`"
    :aria-current="picked"
  >
    <button
      class="pick fills one-column"
      :name="picked ? undefined : 'place-chip'"
      @click="$emit('pick')"
    >
      <span class="guest">
        <span class="name across" :class="{ long: isLongName }"
          ><FitText :text="guest.name" :lines="isLongName ? 2 : 1" :floor="0.8" dir="auto"
        /></span>
        <b class="brass-text">Box {{ box.number }}</b>
        <span class="chips quiet"
          ><FitText :text="coming ? `Next: ${coming}` : counted(guest.chips, 'chip')"
        /></span>
      </span>
      <span class="bets one-column">
        <b v-if="box.net !== null" class="sum" :class="box.net < 0 ? 'rose-text' : 'brass-text'">
          {{ box.net === 0 ? 'Level' : signed(box.net) }}
        </b>
        <b v-else class="sum" :class="{ quiet: lines.length === 0 }">
          <FitText
            :text="
              (lines.length === 0 && !isSpinning && controls.barred) || stakedWords(box.places)
            "
          />
        </b>
        <span v-for="([words, amount], at) in lines" :key="at" class="line grid-row">
          <FitText class="quiet" :text="words" :floor="0.7" /><span>{{ amount }}</span>
        </span>
      </span>
    </button>
    <button
      class="more centred"
      aria-label="Top up, move, rename or unseat"
      title="Top up, move, rename or unseat"
      @click="actions.openBox(box.number)"
    >
      <ChevronDown />
    </button>
    <button
      v-if="isOutOfChips && lines.length < 2"
      class="top-up centred-row spaced"
      @click="actions.topUp(box.number)"
    >
      <Coins />Top up
    </button>
  </section>
</template>

<style scoped>
.box {
  position: relative;
  /* A chip from one box must not lay out the other six. */
  contain: size layout;
  border-radius: 0.75rem;
  background: linear-gradient(var(--felt), #093e2d);
  box-shadow: 0 0 0 1px var(--brass-faint);
}
.picked {
  background: var(--felt-lit);
  box-shadow: 0 0 0 0.19rem var(--brass);
}
.pick {
  grid-template-rows: 3.4rem minmax(0, 1fr);
  width: 100%;
  border-radius: inherit;
  text-align: left;
}
.guest {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: baseline;
  gap: 0 0.4rem;
  padding: 0 0.55rem;
  border-radius: 0.7rem 0.7rem 0 0;
  background: var(--night);
  font-size: 1.05rem;
}
.name {
  padding-right: 2rem;
  font-size: 1.45rem;
  font-weight: 600;
}
.long {
  font-size: 1.05rem;
  line-height: 0.95;
}
.chips {
  text-align: right;
}
.due .guest {
  background: var(--claret);
}
.picked .guest {
  background: var(--brass-plate);
}
.picked .guest *,
.picked .more {
  color: var(--ink);
  font-weight: 700;
}
.more {
  position: absolute;
  top: 0;
  right: 0;
  width: 2.6rem;
  height: 2.6rem;
  border-radius: 0.7rem;
  color: var(--brass);
}
.bets {
  align-content: start;
  padding: 0.2rem 0.5rem 0;
}
.sum {
  font-size: 1.4rem;
  font-weight: 700;
}
.sum.quiet {
  font-weight: 500;
}
.line {
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.3rem;
  height: 1.2rem;
}
.top-up {
  position: absolute;
  inset: auto 0.35rem 0.3rem;
  height: 2.3rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.5rem;
  background: var(--night);
  font-size: 1.15rem;
  font-weight: 600;
}
</style>
