<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView, PhoneBox, PhoneTable } from '../../electron/contract/crowd/phone-views.ts';
import { tableName } from '../../electron/contract/laptops/views.ts';
import { backBox, followTable } from './client.ts';
import SmallHand from './SmallHand.vue';

const { table, own } = defineProps<{
  table: PhoneTable;
  tables: readonly number[];
  own: OwnView;
}>();

const nextBackedBox = computed(() =>
  own.backingNext?.table === table.number ? own.backingNext.box : null,
);
const backedBox = computed(() => own.backingNow.find((each) => each.table === table.number)?.box);
const isBetweenRounds = computed(() => ['betting', 'results'].includes(table.phase));

function statusWords({ number, hands, net }: PhoneBox): string {
  const won = hands.some(({ blackjack }) => blackjack) ? 'Blackjack' : 'Wins';
  const result = net === null ? [] : [net > 0 ? won : net < 0 ? 'Loses' : 'Ties'];
  const yours = number === backedBox.value && table.phase !== 'betting' ? ['Your box'] : [];
  const coming =
    number === nextBackedBox.value ? [isBetweenRounds.value ? 'Backed' : 'Next round'] : [];
  return [...result, ...yours, ...coming].slice(-2).join(' · ');
}
</script>

<template>
  <div v-if="tables.length > 1" class="tables" role="group" aria-label="The table to follow">
    <button
      v-for="number in tables"
      :key="number"
      :aria-pressed="number === table.number"
      @click="followTable(number)"
    >
      {{ tableName(number) }}
    </button>
  </div>
  <section class="dealer flex-row" aria-label="Dealer">
    <h2 class="display">Round {{ table.round }}</h2>
    <template v-if="table.dealer.cards.length > 0">
      <span class="quiet">Dealer</span>
      <SmallHand :hand="table.dealer" :places="6" />
    </template>
  </section>
  <ol class="boxes stack" aria-label="Boxes">
    <li v-for="box in table.boxes" :key="box.number">
      <button
        class="flex-row"
        :class="{
          yours: box.number === backedBox && table.phase !== 'betting',
          playing: box.hands.some(({ toPlay }) => toPlay),
        }"
        :disabled="!box.name || !own.name || own.removed"
        :aria-pressed="box.number === nextBackedBox"
        @click="backBox({ table: table.number, box: box.number })"
      >
        <b class="number centred-row">{{ box.number }}</b>
        <span class="who one-column">
          <span
            class="one-line"
            :class="{ quiet: !box.name && box.number !== nextBackedBox }"
            dir="auto"
            >{{ box.name ?? 'Empty' }}</span
          >
          <small v-if="statusWords(box)" class="one-line">{{ statusWords(box) }}</small>
        </span>
        <SmallHand
          v-for="(hand, index) in box.hands"
          :key="index"
          :hand
          :places="box.hands.length > 1 ? 0 : 4"
        />
      </button>
    </li>
  </ol>
</template>

<style scoped>
.tables {
  display: flex;
  gap: 0.4rem;
  overflow-x: auto;
}
.tables button {
  flex: 1 0 auto;
  min-height: 2.75rem;
}
.dealer {
  gap: 0.6rem;
  height: 2.3rem;
  padding: 0 0.6rem 0 0.2rem;
}
.dealer h2 {
  margin-right: auto;
  white-space: nowrap;
}
.dealer .hand {
  font-size: 1.3rem;
}
.boxes {
  gap: 0.3rem;
}
/* On a tall phone the boxes come down toward the thumb. */
.boxes li {
  display: flex;
  min-height: min(4.2rem, (100dvh - 19.5rem) / 7);
}
.boxes button {
  gap: 0.6rem;
  width: 100%;
  padding: 0 0.6rem 0 0.5rem;
  line-height: 1.1;
  text-align: left;
}
.boxes [aria-pressed='false'] {
  border-color: var(--brass-faint);
}
.boxes .yours {
  border-color: var(--brass);
  box-shadow: inset 0 0 0 1px var(--brass);
}
.boxes .playing {
  background: var(--ivory);
  color: var(--ink);
}
.number {
  flex: none;
  width: 1.8rem;
  height: 1.8rem;
  border: 1px solid;
  border-radius: 50%;
}
.who {
  flex: 1;
  min-width: 0;
}
small {
  font-size: 0.9rem;
}
[aria-pressed='false']:not(.playing) small {
  color: var(--brass);
}
</style>
