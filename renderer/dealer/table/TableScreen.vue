<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted } from 'vue';
import type { BoxControls } from '../../../electron/contract/table/controls.ts';
import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import { useBoxByBox } from '../../ui/box-by-box.ts';
import { useHeldBack } from '../../ui/held-back.ts';
import { isBetweenRounds } from '../../ui/room-round-words.ts';
import { reuseUnchanged } from '../../ui/views.ts';
import { dropFocus } from '../controls/focus.ts';
import ActionBar from './ActionBar.vue';
import { provideTableActions, TableActions } from './actions.ts';
import AutocueLine from './AutocueLine.vue';
import BoxColumn from './BoxColumn.vue';
import CardPad from './CardPad.vue';
import DealerCorner from './DealerCorner.vue';
import EmptyBox from './EmptyBox.vue';
import { otherGames } from './games.ts';
import { useTableKeys } from './keyboard.ts';
import { usePause } from './pause.ts';
import { useSkipAhead } from './skip-ahead.ts';
import { wantedWords } from './special-cues.ts';
import type { TableEvening } from './table-evening.ts';
import { useTablePlayback } from './table-playback.ts';

const GameButtons = defineAsyncComponent(() => import('./GameButtons.vue'));
const RoomHand = defineAsyncComponent(() => import('./room-round/RoomHand.vue'));
const RoomRoundBar = defineAsyncComponent(() => import('./room-round/RoomRoundBar.vue'));
const RoomRoundCue = defineAsyncComponent(() => import('./room-round/RoomRoundCue.vue'));

interface Column {
  readonly box: BoxView;
  readonly controls: BoxControls | undefined;
  readonly betting: boolean;
  readonly hasDecided: boolean;
  readonly coming: string | undefined;
}

const props = defineProps<{ evening: TableEvening }>();
const { beat, evening, skipAhead } = useTablePlayback(() => props.evening);

const pause = usePause(() => evening.value);
const actions = new TableActions(() => evening.value, pause);
provideTableActions(actions);
onMounted(dropFocus);

// Skipping listens first, so that the table's own keys never hear a press that skips ahead.
const onPress = useSkipAhead(
  () => beat.value !== null,
  () => pause.on.value || skipAhead(),
);
const picked = useTableKeys(() => evening.value, actions);

/** In a room round an answer is played only when the step ends, so its hand waits until then. */
const waitIfAnswered = (box: BoxView): BoxView =>
  box.toAct
    ? box
    : {
        ...box,
        hands: box.hands.map((hand) =>
          hand.status === 'to-play' ? { ...hand, status: 'waiting' } : hand,
        ),
      };

const columns = computed<readonly Column[]>((before) => {
  const { felt, controls, roomRound } = evening.value;
  const now = felt.boxes.map((box, index) => ({
    box: roomRound ? waitIfAnswered(box) : box,
    hasDecided: roomRound?.round.boxes[index]?.position === 'decided',
    controls: controls.boxes[index],
    betting: felt.phase === 'betting',
    coming: controls.queue?.changes.find((change) => change.box === box.number)?.coming,
  }));
  return reuseUnchanged(before, now);
});
const { boxes, isBehind } = useBoxByBox(
  () => columns.value,
  ({ box }) => box,
);
/** A room round's new step shows at once, since it must close any question about the step before. */
const stepOf = ({ roomRound }: TableEvening): string =>
  `${roomRound?.round.phase} ${roomRound?.round.cards.length}`;
const { shown: around, isHeld } = useHeldBack(
  () => ({ evening: evening.value, beat: beat.value, columns: columns.value }),
  (before, now) => before.columns !== now.columns && stepOf(before.evening) === stepOf(now.evening),
);
</script>

<template>
  <main
    class="table"
    :aria-busy="pause.on.value || beat !== null || isBehind || isHeld"
    @pointerdown.capture="onPress"
    @click.capture="onPress"
    @mousedown.prevent="dropFocus"
  >
    <DealerCorner :felt="around.evening.felt" />
    <div class="top">
      <RoomRoundCue
        v-if="around.evening.roomRound"
        :evening="around.evening"
        :room-round="around.evening.roomRound"
      />
      <AutocueLine v-else :evening="around.evening" :beat="around.beat" />
      <RoomHand
        v-if="around.evening.roomRound && !isBetweenRounds(around.evening.roomRound.round)"
        :round="around.evening.roomRound.round"
      />
      <GameButtons v-else-if="otherGames(around.evening).length > 0" :evening="around.evening" />
    </div>
    <div class="boxes" :aria-disabled="pause.on.value || beat !== null">
      <template v-for="{ box, controls, betting, hasDecided, coming } in boxes" :key="box.number">
        <BoxColumn
          v-if="box.guest && controls"
          :box
          :guest="box.guest"
          :controls
          :rules="evening.felt.rules"
          :rack="evening.felt.rack"
          :betting
          :has-decided
          :picked="picked === box.number"
          :coming
        />
        <div v-else-if="evening.felt.final" />
        <EmptyBox v-else :number="box.number" :coming />
      </template>
      <CardPad
        v-if="evening.felt.wanted"
        :wanted="evening.felt.wanted"
        :asking="wantedWords(evening.felt, evening.felt.wanted)"
      />
    </div>
    <RoomRoundBar
      v-if="around.evening.roomRound"
      :evening="around.evening"
      :room-round="around.evening.roomRound"
    />
    <ActionBar v-else :evening="around.evening" :picked :dealing="beat !== null" />
  </main>
</template>

<style scoped src="./table.css" />
<style scoped>
.boxes {
  position: relative;
  display: grid;
  grid-column: 1 / -1;
  grid-template: minmax(0, 1fr) / repeat(7, minmax(0, 1fr));
  gap: 0.375rem;
  padding: 0 0.5rem;
}
</style>
