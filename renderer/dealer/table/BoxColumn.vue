<script setup lang="ts">
import { Check, ChevronDown } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { BoxControls } from '../../../electron/contract/table/controls.ts';
import type { BoxView, FeltView, SeatedGuest } from '../../../electron/contract/table/felt-view.ts';
import FitText from '../../ui/FitText.vue';
import { useTableActions } from './actions.ts';
import BetButtons from './BetButtons.vue';
import BoxBet from './BoxBet.vue';
import BoxHands from './BoxHands.vue';
import InsuranceButtons from './InsuranceButtons.vue';
import MoveButtons from './MoveButtons.vue';

const NextBets = defineAsyncComponent(() => import('./NextBets.vue'));

const { guest, coming = undefined } = defineProps<{
  box: BoxView;
  guest: SeatedGuest;
  controls: BoxControls;
  rules: FeltView['rules'];
  rack: FeltView['rack'];
  betting: boolean;
  hasDecided: boolean;
  picked: boolean;
  coming?: string;
}>();
const actions = useTableActions();
/** In "John Smith (Table 4)" the tag tells him from a namesake, so it has a line of its own. */
const nameParts = computed(() => {
  const [, name = guest.name, tag = ''] = /^(.+ )(\([^()]+\))$/.exec(guest.name) ?? [];
  return { name, tag };
});
</script>

<template>
  <section
    class="box one-column"
    :class="{ lit: box.toAct, picked, due: coming }"
    :aria-label="`Box ${box.number}`"
    :aria-current="box.toAct"
  >
    <button
      class="guest"
      :title="box.finalist ? undefined : 'Top up, move, rename or unseat'"
      @click="actions.openBox(box.number)"
    >
      <span class="name grid-row" :class="{ tagged: nameParts.tag }"
        ><FitText :text="nameParts.name" :floor="0.72" dir="auto" /><ChevronDown
          v-if="!box.finalist" /><FitText
          v-if="nameParts.tag"
          class="tag"
          :text="nameParts.tag"
          :floor="0.85"
          dir="auto"
      /></span>
      <b class="brass-text">Box {{ box.number }}</b>
      <span class="chips quiet"
        ><FitText :text="coming ? `Next: ${coming}` : counted(guest.chips, 'chip')" :floor="0.66"
      /></span>
    </button>

    <BoxHands v-if="box.hands.length > 0" :box :rules />
    <BoxBet
      v-else-if="betting && controls.bet && !box.finalist?.out"
      :box
      :controls="controls.bet"
      :rack
    />
    <p v-else class="out quiet">
      {{ box.finalist?.out ? 'Out of the final' : 'Not in this round' }}
    </p>

    <div class="buttons two-columns">
      <NextBets
        v-if="!betting && controls.bet && (controls.bet.byPhone > 0 || controls.bet.crowd)"
        :controls="controls.bet"
      />
      <BetButtons
        v-if="controls.bet && !(box.finalist && controls.bet.sidelined)"
        :box
        :controls="controls.bet"
        :chips-only="!betting"
      />
      <InsuranceButtons
        v-else-if="controls.insurance"
        :box="box.number"
        :controls="controls.insurance"
      />
      <MoveButtons
        v-else-if="controls.moves"
        :box="box.number"
        :controls="controls.moves"
        :bet="box.bet"
      />
      <p v-else-if="hasDecided" class="across centred-row spaced item-title quiet">
        <Check />Decided
      </p>
    </div>
  </section>
</template>

<style scoped>
.box {
  --button-padding: 0.15rem;
  --button-note: 0.82rem;
  --button-dark: var(--night);
  --button-height: max(4rem, 9.2vh, min(64px, 10.6vh));
  grid-template-rows: 4rem minmax(0, 1fr) auto;
  border-radius: 0.75rem;
  background: linear-gradient(var(--felt), #093e2d);
  /* A press at one box must not lay out, or draw, the other six. */
  contain: size layout;
  box-shadow: 0 0 0 1px var(--brass-faint);
}
.lit {
  background: var(--felt-lit);
  box-shadow: 0 0 0 0.19rem var(--brass);
}
.picked {
  box-shadow: 0 0 0 0.25rem var(--ivory);
}
.guest {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: baseline;
  gap: 0.1rem 0.4rem;
  padding: 0 0.55rem;
  border-radius: 0.75rem 0.75rem 0 0;
  background: var(--night);
  font-size: 1.05rem;
  text-align: left;
}
.name {
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) auto;
  height: 1.9rem;
  font-size: 1.55rem;
  font-weight: 600;
}
.tagged {
  height: 2.4rem;
  font-size: 1.25rem;
  line-height: 1.05;
}
.tag {
  grid-column: 1 / -1;
  font-size: 1rem;
}
.name svg {
  width: 1.1rem;
  color: var(--brass-line);
}
.chips {
  text-align: right;
}
.lit .guest {
  border-radius: 0.65rem 0.65rem 0 0;
  background: var(--brass-plate);
}
.lit .guest * {
  color: var(--ink);
  font-weight: 700;
}
.due .guest {
  background: var(--claret);
}

.out {
  place-self: center;
  font-size: 1.1rem;
}
.buttons {
  gap: 0.3rem;
  /* The room for two rows is kept, so that the cards stay put as the turn passes. */
  min-height: calc(2 * var(--button-height) + 0.65rem);
  padding: 0 0.35rem 0.35rem;
}
</style>
