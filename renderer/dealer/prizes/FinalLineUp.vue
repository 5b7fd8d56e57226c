<script setup lang="ts">
import { UserPlus } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, shallowRef } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import { BOX_NUMBERS, LONGEST_FINAL } from '../../../electron/contract/limits.ts';
import type { LineUp } from '../../../electron/contract/prizes/views.ts';
import BigButton from '../controls/BigButton.vue';
import StepRow from '../controls/StepRow.vue';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import { scoreWords } from '../../ui/prize-words.ts';
import PickGuestDialog from '../guests/PickGuestDialog.vue';
import { useSteps } from '../running-order/steps.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';

const { offered } = defineProps<{ evening: EveningView; offered: LineUp }>();

const BOXES = BOX_NUMBERS.length;
const MOST_LISTED = 200;

const dialogs = useDialogs();

const picked = shallowRef<readonly Standing[] | null>(null);
const finalists = computed(() => picked.value ?? offered.finalists);
const tiedGuests = computed(() =>
  finalists.value.length < BOXES
    ? offered.tied.filter(({ id }) => !finalists.value.some((it) => it.id === id))
    : [],
);
const spareBoxes = computed(() => BOXES - finalists.value.length);
const pick = (guest: Standing): unknown =>
  (picked.value = [...finalists.value.filter(({ id }) => id !== guest.id), guest]);

function add(): void {
  dialogs.open(PickGuestDialog, {
    title: 'Add a finalist',
    detail: 'Anyone may play, whatever their rank.',
    picked(guest) {
      pick(guest);
      dialogs.close();
    },
  });
}

const chips = ref(figure(offered.chips));
const hands = ref(offered.hands);
const steps = useSteps();

const start = (): Promise<void> =>
  steps.startFinal({
    type: 'start-final',
    guests: finalists.value.map(({ id }) => id),
    lots: tiedGuests.value.length > 0 ? tiedGuests.value.map(({ id }) => id) : undefined,
    chips: parseAmount(chips.value),
    hands: hands.value,
  });

/** Lots are the host's to choose, and not for Next to draw unasked. */
steps.startLineUp = (): void =>
  tiedGuests.value.length > 0
    ? useNotice().refuse('Choose among those who are level, or draw lots.')
    : void start();
onBeforeUnmount(() => (steps.startLineUp = null));
</script>

<template>
  <section class="line-up" aria-label="The final table">
    <ol class="one-column">
      <li
        v-for="(guest, index) in finalists"
        :key="guest.id"
        class="grid-row"
        :aria-label="guest.name"
      >
        <span class="quiet">Box {{ index + 1 }}</span>
        <b class="one-line item-title">{{ guest.name }}</b>
        <span class="quiet">{{
          scoreWords(
            evening.plan.rankBy === 'gain' ? guest.netGain : guest.finalChips,
            evening.plan.rankBy,
          )
        }}</span>
        <BigButton label="Leave out" @click="picked = finalists.toSpliced(index, 1)" />
      </li>
      <li v-if="finalists.length < BOXES" class="spare grid-row">
        <BigButton label="Add a finalist" :icon="UserPlus" @click="add" />
      </li>
    </ol>
    <div
      v-if="tiedGuests.length > 0"
      class="level flex-column"
      role="group"
      aria-label="Level for the last boxes"
    >
      <h3 class="item-title">
        {{ figure(tiedGuests.length) }} are level for the last
        {{ spareBoxes > 1 ? `${spareBoxes} boxes` : 'box' }}
      </h3>
      <p class="quiet">Press whom you choose, or draw lots.</p>
      <div>
        <BigButton
          v-for="guest in tiedGuests.slice(0, MOST_LISTED)"
          :key="guest.id"
          :label="guest.name"
          :note="`Guest ${guest.number}`"
          @click="pick(guest)"
        />
      </div>
    </div>
    <div class="side flex-column spaced">
      <p class="quiet">
        Everyone starts level, with chips that are kept apart from the evening’s, and bets within
        the table’s limits. Most chips after the last hand wins.
      </p>
      <TextField v-model="chips" label="Chips for each" inputmode="numeric" />
      <StepRow
        v-model="hands"
        less="Fewer hands"
        more="More hands"
        :least="1"
        :most="LONGEST_FINAL"
        >{{ counted(hands, 'hand') }}</StepRow
      >
      <BigButton
        class="start"
        look="brass"
        :label="tiedGuests.length > 0 ? 'Draw lots, and start' : 'Start the final'"
        note="Clears the table for them"
        :barred="finalists.length + tiedGuests.length < 2 && 'It needs two guests or more'"
        @click="start"
      />
    </div>
  </section>
</template>

<style scoped>
.line-up {
  display: flex;
  gap: 1.2rem;
}

.level {
  gap: 0.3rem;
  width: 21rem;
  padding: 0.8rem;
  border: 1px solid var(--brass-line);
  border-radius: 0.6rem;
  background: var(--felt);
}

.level div {
  display: grid;
  gap: 0.3rem;
  margin-top: 0.4rem;
  overflow-y: auto;
}

ol {
  flex: 1;
  min-width: 0;
  grid-template-rows: repeat(7, minmax(0, 1fr));
  gap: 0.35rem;
}

li {
  grid-template-columns: auto minmax(0, 1fr) auto auto;
  gap: 0.8rem;
  padding: 0 0.4rem 0 0.9rem;
  border-radius: 0.6rem;
  background: var(--deep-felt);
}

.spare {
  grid-template-columns: 1fr;
  padding: 0;
  background: none;
}

.side {
  width: 19rem;
  line-height: 1.3;
}

.start {
  --button-height: 4rem;
  --button-text: 1.5rem;

  flex: none;
  margin-top: auto;
}
</style>
