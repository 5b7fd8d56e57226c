<script setup lang="ts">
import { computed } from 'vue';
import type { PlayerRow } from '../../../electron/contract/crowd/views.ts';
import { counted } from '../../../electron/contract/figures.ts';
import BigButton from '../controls/BigButton.vue';
import { askToMatch, askToRemove, confirmName, findMatch } from './name-actions.ts';

const { row, isForChips } = defineProps<{ row: PlayerRow; isForChips: boolean }>();

const MOST_LIKELY = 2;
const STATES: Record<PlayerRow['state'], string | null> = {
  confirmed: null,
  unconfirmed: 'Typed',
  waiting: 'Waiting to be let in',
  removed: 'Removed',
};

const isPlaying = computed(() => row.state === 'confirmed' || row.state === 'unconfirmed');
const facts = computed(() => {
  const score = isForChips ? counted(row.chips, 'chip') : counted(row.points, 'point');
  return [
    STATES[row.state],
    `Guest ${row.number}`,
    isPlaying.value && score,
    !row.connected && 'away',
  ]
    .filter(Boolean)
    .join(' · ');
});
const likely = computed(() =>
  row.state === 'unconfirmed' ? row.likely.slice(0, MOST_LIKELY) : [],
);
</script>

<template>
  <li class="player inset" :class="row.state" :aria-label="row.name">
    <div class="line flex-row">
      <div class="one-column grows">
        <b class="one-line item-title" dir="auto">{{ row.name }}</b>
        <small class="one-line quiet">{{ facts }}</small>
      </div>
      <!-- The next name moves up under the finger, so the second tap of a double tap is ignored. -->
      <BigButton
        v-if="row.state !== 'confirmed'"
        :label="isPlaying ? 'Confirm' : 'Let in'"
        :look="row.state === 'removed' ? 'dark' : 'ivory'"
        @click="$event.detail > 1 || confirmName(row)"
      />
      <BigButton v-if="row.state === 'unconfirmed'" label="Match" @click="findMatch(row)" />
      <BigButton
        v-if="row.state !== 'removed'"
        look="quiet"
        label="Remove"
        @click="askToRemove(row)"
      />
    </div>
    <div v-if="likely.length > 0" class="likely line flex-row">
      <span class="quiet keeps-size">Is it</span>
      <BigButton
        v-for="guest in likely"
        :key="guest.id"
        :label="`${guest.name}${guest.team ? ` (${guest.team})` : ''}?`"
        @click="askToMatch(row, guest)"
      />
    </div>
  </li>
</template>

<style scoped>
.player {
  margin-bottom: 0.3rem;
  padding: 0.3rem 0.3rem 0.3rem 0.9rem;
}
.line {
  gap: 0.4rem;
}
.item-title {
  text-align: left;
}
.removed .item-title {
  color: var(--mist);
}
.likely {
  --button-height: 2.6rem;
  --button-text: 1.1rem;

  margin-top: 0.3rem;
  font-size: 1.1rem;
}
</style>
