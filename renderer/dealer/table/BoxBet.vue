<script setup lang="ts">
import { figure } from '../../../electron/contract/figures.ts';
import type { BetControls } from '../../../electron/contract/table/controls.ts';
import type { BoxView, Chip } from '../../../electron/contract/table/felt-view.ts';
import BoxTags from '../../ui/BoxTags.vue';
import ChipStack from '../../ui/ChipStack.vue';
import FitText from '../../ui/FitText.vue';
import { backingWords, countBehind } from '../../ui/hand-words.ts';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';

defineProps<{ box: BoxView; controls: BetControls; rack: readonly Chip[] }>();

const actions = useTableActions();
</script>

<template>
  <div class="bet one-column" :class="{ backed: controls.behind }">
    <div class="circle centred-row" :class="{ bare: box.bet === 0 }">
      <ChipStack
        v-if="box.bet + controls.standing > 0"
        :amount="box.bet + controls.standing"
        :rack
      />
      <template v-else>No bet yet</template>
    </div>
    <div class="words one-column">
      <b v-if="box.bet > 0" :class="{ doubtful: controls.warning || controls.byPhone > 0 }"
        ><FitText :text="figure(box.bet)" :floor="0.5"
      /></b>
      <template v-else-if="controls.standing > 0">
        <b class="standing"><FitText :text="figure(controls.standing)" :floor="0.5" /></b>
        <span class="quiet"><FitText text="unless changed" /></span>
      </template>
      <span v-else-if="controls.lastBet > 0" class="quiet"
        ><FitText :text="`Last bet ${figure(controls.lastBet)}`"
      /></span>
      <span v-if="controls.warning" class="warning">{{ controls.warning }}</span>
      <span v-else-if="controls.byPhone > 0" class="quiet"><FitText text="by phone" /></span>
    </div>
    <BigButton
      v-if="controls.behind"
      class="behind"
      look="quiet"
      :class="{ taken: countBehind(box) > 0 }"
      :label="countBehind(box) > 0 ? `${countBehind(box)} behind` : 'Bet behind'"
      :note="countBehind(box) > 0 ? `${backingWords(box)} chips` : null"
      @click="actions.openBetBehind(box.number)"
    />
    <BoxTags v-else :box />
  </div>
</template>

<style scoped>
.bet {
  align-content: center;
  gap: 0.2rem;
  padding: 0 0.4rem;
  text-align: center;
}
.circle {
  justify-self: center;
  width: 8rem;
  height: 4.9rem;
  border: 0.1rem solid var(--brass-line);
  border-radius: 50%;
}
.circle svg {
  width: 4.2rem;
}
.bare svg {
  opacity: 0.6;
}
.bare {
  border-style: dashed;
  color: var(--brass);
  font-size: 1.2rem;
  font-weight: 600;
}
.words {
  align-content: center;
  height: 3.5rem;
  font-size: 1.2rem;
}
b {
  font-size: 2.8rem;
  line-height: 1.1;
}
.standing,
.backed .standing,
.doubtful {
  font-size: 1.9rem;
}
.warning {
  color: var(--rose);
  font-size: 1.05rem;
  font-weight: 600;
}

/* The stack moves beside its figure, to make room for the button. */
.backed {
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
  align-items: center;
  gap: 0.3rem;
  padding: 0 0.35rem 0.3rem;
}

.backed .circle {
  width: 4.2rem;
  height: 4.2rem;
  font-size: 0.95rem;
}

.backed .circle svg {
  width: 3.3rem;
}

.backed b {
  font-size: 2.3rem;
}

.backed .words {
  height: auto;
  font-size: 1.05rem;
}

.behind {
  --button-text: 1.15rem;

  grid-column: 1 / -1;
}

.backed .taken {
  border-color: var(--sky);
  color: var(--sky);
}
</style>
