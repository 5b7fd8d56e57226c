<script setup lang="ts">
import { computed } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { figure, signed } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import { useClient } from '../client.ts';
import AdjustDialog from '../history/AdjustDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import EditGuestDialog from './EditGuestDialog.vue';
import { seatWords } from './seat-words.ts';
import { askTakeBack, askTopUp } from './top-up.ts';

const { evening, standings, breakdown } = defineProps<{
  /** A breakdown shows where each guest's chips came from, in place of the buttons. */
  breakdown: boolean;
  standings: readonly Standing[];
  evening: EveningView;
}>();
const client = useClient();
const dialogs = useDialogs();

/** Columns that would be empty stay out of the way. */
const hasColumn = computed(() => ({
  team: !breakdown && standings.some(({ team }) => team),
  adjusted: standings.some(({ adjustments }) => adjustments !== 0),
  roulette: standings.some(({ rouletteNet }) => rouletteNet !== 0),
  elsewhere: standings.some(({ chipsIn, chipsOut }) => chipsIn + chipsOut > 0),
}));
const freeBox = computed(() => evening.felt?.boxes.find(({ guest }) => !guest)?.number);
</script>

<template>
  <table class="ruled">
    <thead>
      <tr>
        <th class="short">Rank</th>
        <th class="short">No.</th>
        <th class="name">Name</th>
        <th v-if="hasColumn.team" class="team">Team</th>
        <template v-if="breakdown">
          <th>Starting</th>
          <th>Top-ups</th>
          <th v-if="hasColumn.adjusted">Adjusted</th>
          <th>Blackjack</th>
          <th v-if="hasColumn.roulette">Roulette</th>
          <th v-if="hasColumn.elsewhere">Elsewhere</th>
        </template>
        <th>Chips</th>
        <th>Net gain</th>
        <th v-if="breakdown" class="short">Hands</th>
        <th v-else class="actions">At the table</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="guest in standings"
        :key="guest.id"
        :class="{ absent: guest.presence === 'expected' }"
      >
        <td class="rank">{{ guest.rank ?? '–' }}</td>
        <td>{{ guest.number }}</td>
        <th class="name" scope="row" :title="guest.name">
          <div class="flex-row spaced">
            <span class="one-line" dir="auto">{{ guest.name }}</span>
            <small v-if="guest.overdrawn" class="flag">Spent twice</small>
            <small v-else-if="guest.presence === 'cashed-out'">Cashed out</small>
            <small v-if="guest.role">{{ guest.role === 'staff' ? 'Staff' : 'Unconfirmed' }}</small>
            <small v-if="guest.projectorName !== null"
              >Shown as {{ guest.projectorName || 'a number' }}</small
            >
          </div>
        </th>
        <td v-if="hasColumn.team" class="team one-line" :title="guest.team ?? ''">
          {{ teamWords(guest.team) }}
        </td>
        <template v-if="breakdown">
          <td>{{ figure(guest.startingChips) }}</td>
          <td>
            <button
              v-if="guest.topUps > 0"
              class="link"
              title="Take back a top-up"
              @click="askTakeBack(guest, guest.topUps)"
            >
              {{ figure(guest.topUps) }}
            </button>
            <template v-else>0</template>
          </td>
          <td v-if="hasColumn.adjusted">{{ signed(guest.adjustments) }}</td>
          <td>{{ signed(guest.blackjackNet) }}</td>
          <td v-if="hasColumn.roulette">{{ signed(guest.rouletteNet) }}</td>
          <td v-if="hasColumn.elsewhere">{{ signed(guest.chipsIn - guest.chipsOut) }}</td>
        </template>
        <td class="chips">{{ figure(guest.finalChips) }}</td>
        <td :class="{ up: guest.netGain > 0, 'rose-text': guest.netGain < 0 }">
          {{ signed(guest.netGain) }}
        </td>
        <td v-if="breakdown">{{ guest.handsPlayed === null ? '?' : figure(guest.handsPlayed) }}</td>
        <td v-else class="actions">
          <div class="flex-row">
            <span v-if="seatWords(evening.felt, guest.id)" class="seat one-line">{{
              seatWords(evening.felt, guest.id)
            }}</span>
            <button
              v-else-if="freeBox && guest.presence !== 'cashed-out'"
              class="seat"
              @click="client.send({ type: 'seat', box: freeBox, guest: guest.id })"
            >
              Seat at {{ freeBox }}
            </button>
            <span v-else class="seat" />
            <button v-if="guest.overdrawn" @click="dialogs.open(AdjustDialog, { guest })">
              Adjust
            </button>
            <button
              v-else
              @click="askTopUp({ ...guest, chips: guest.finalChips }, evening.settings)"
            >
              Top up
            </button>
            <button @click="dialogs.open(EditGuestDialog, { guest })">Edit</button>
          </div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  color: var(--mist);
  text-align: right;
  white-space: nowrap;
}
th,
td {
  height: 3.1rem;
  padding: 0 0.55rem;
}
thead th {
  height: 2.5rem;
}
thead th:not(.short, .name, .actions) {
  min-width: 5rem;
}
tbody tr:hover {
  background: var(--night-lit);
}
.name {
  width: 100%;
  max-width: 0;
  padding-left: 1.2rem;
  text-align: left;
}
tbody .name,
.chips {
  color: var(--ivory);
  font-size: 1.3rem;
  font-weight: 600;
}
.rank,
.up {
  color: var(--brass);
  font-weight: 600;
}
.actions {
  padding-left: 1.2rem;
  text-align: left;
}
.actions div {
  gap: 0.4rem;
}
.actions button {
  height: 2.5rem;
  padding: 0 0.8rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.5rem;
  color: var(--ivory);
  font-size: 1.05rem;
}
.actions button:hover {
  border-color: var(--brass);
}
.seat {
  width: 6rem;
}

small {
  padding: 0.15rem 0.45rem;
  border-radius: 0.35rem;
  background: var(--felt);
  font-size: 0.9rem;
}

.flag {
  background: var(--claret);
}

.team {
  max-width: 14rem;
  text-align: left;
}

.absent :is(.name, .chips) {
  color: var(--mist);
  font-weight: 500;
}
</style>
