<script setup lang="ts">
import { useClient } from '../client.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { GAME_NAMES, otherGames } from './games.ts';
import { UNDO_KEY, type KeyRows } from './key-rows.ts';
import { ROULETTE_KEYS } from './roulette/key-rows.ts';

const GROUPS: Record<string, KeyRows> = {
  'At the table': [
    ['1–7', 'Pick a box'],
    ['Enter', 'The large button'],
    [UNDO_KEY, 'Undo'],
    ['B', 'Burn a card after an undo'],
    ['V', 'Void the round'],
    ['G', 'Move, rename or unseat'],
    ['T', 'Top up'],
    ['U', 'The waiting list'],
    ['O', 'Change guests over'],
  ],
  Betting: [
    ['Q W E R', 'The four chips'],
    ['A', 'Any amount, or all in'],
    ['Backspace', 'Clear the bet, and sit out'],
    ['K', 'Bet behind'],
    ['=', 'Put the last bets down'],
    ['C', 'Clear the cards, or all bets'],
  ],
  Insurance: [
    ['I', 'Insure'],
    ['L', 'Insure for less'],
    ['M', 'Even money'],
    ['N', 'No insurance'],
  ],
  Playing: [
    ['H', 'Hit'],
    ['S', 'Stand'],
    ['D', 'Double'],
    ['L', 'Double for less'],
    ['P', 'Split'],
    ['X', 'Surrender'],
  ],
  'Real cards': [
    ['A 2–9', 'That card'],
    ['0 T', 'A ten'],
    ['J Q K', 'A court card'],
    ['Y N', 'Blackjack, or not'],
  ],
};

const ROOM_ROUND: KeyRows = [
  ['Enter', 'Deal, or hurry'],
  ['Space', 'Hold, or carry on'],
  ['F', 'Deal itself'],
  ['1–7', 'Pick a box, then H, S, D or P'],
];
const { evening } = useClient();
const games = evening ? otherGames(evening) : [];
const changing: KeyRows = games.map((game, place) => [
  place === 0 ? 'J' : 'Shift+J',
  `Change to ${GAME_NAMES[game].toLowerCase()}`,
]);
const hasRoomRound = !evening?.roulette && (evening?.offersRoomRound || evening?.roomRound);
</script>

<template>
  <DialogFrame
    title="The keys"
    detail="Tab and Enter reach every other button. Esc closes this."
    :width="76"
  >
    <div class="groups">
      <section v-for="(rows, name) in evening?.roulette ? ROULETTE_KEYS : GROUPS" :key="name">
        <h3 class="underlined">{{ name }}</h3>
        <p v-for="[keys, does] in rows" :key="keys" class="flex-row">
          <kbd v-for="key in keys.split(' ')" :key>{{ key }}</kbd>
          <span class="quiet">{{ does }}</span>
        </p>
      </section>
    </div>
    <section v-if="games.length > 0">
      <h3 class="underlined">{{ hasRoomRound ? 'A room round' : 'The game' }}</h3>
      <div class="groups">
        <p
          v-for="[key, does] in hasRoomRound ? [...changing, ...ROOM_ROUND] : changing"
          :key
          class="flex-row"
        >
          <kbd>{{ key }}</kbd><span class="quiet">{{ does }}</span>
        </p>
      </div>
    </section>
  </DialogFrame>
</template>

<style scoped>
.groups {
  display: flex;
  justify-content: space-between;
  gap: 1.2rem;
  font-size: 1.05rem;
}
section {
  flex: 1 1 auto;
}
p {
  gap: 0.25rem;
  margin-top: 0.6rem;
}
span {
  margin-left: 0.4rem;
}
</style>
