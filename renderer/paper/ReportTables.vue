<script setup lang="ts">
import { figure, signed } from '../../electron/contract/figures.ts';
import { teamWords } from '../../electron/contract/team-words.ts';
import type { Report } from '../../electron/contract/views/papers.ts';
import { scoreWords } from '../../electron/contract/views/prizes.ts';

const { paper } = defineProps<{ paper: Report }>();

const { rankBy, teamsBy } = paper.plan;
const came = paper.totals.filter(({ presence }) => presence !== 'expected');
const measure = rankBy === 'gain' ? 'net gain' : 'final chips';
const teamed = paper.teams.length > 0;
</script>

<template>
  <section v-if="paper.final" class="teams">
    <h2>
      The final table
      <small>played with equal chips of its own, which are not in the standings</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="rank">Place</th>
          <th class="words">Finalist</th>
          <th>Chips in the final</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, place, name, chips } in paper.final" :key="id">
          <td class="rank">{{ place }}</td>
          <td class="words strong">{{ name }}</td>
          <td>{{ figure(chips) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
  <section v-if="teamed" class="teams">
    <h2>
      Teams <small>by {{ teamsBy }} {{ measure }}</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="words">Team</th>
          <th>Members</th>
          <th>Total</th>
          <th>Average</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ rank, name, members, total, average } in paper.teams" :key="name">
          <td class="rank">{{ rank }}</td>
          <td class="words strong">{{ teamWords(name) }}</td>
          <td>{{ members }}</td>
          <td :class="{ strong: teamsBy === 'total' }">{{ scoreWords(total, rankBy) }}</td>
          <td :class="{ strong: teamsBy === 'average' }">{{ scoreWords(average, rankBy) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
  <section>
    <h2>
      Standings <small>by {{ measure }}</small>
    </h2>
    <table v-if="came.length > 0">
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="words">Guest</th>
          <th v-if="teamed" class="words">Team</th>
          <th>Hands</th>
          <th>Top-ups</th>
          <th>Net gain</th>
          <th>Final chips</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="guest in came" :key="guest.id">
          <td class="rank">{{ guest.rank ?? '–' }}</td>
          <td class="words strong">{{ guest.name }}</td>
          <td v-if="teamed" class="words">{{ teamWords(guest.team) }}</td>
          <td>{{ guest.handsPlayed }}</td>
          <td>{{ figure(guest.topUps) }}</td>
          <td :class="{ strong: rankBy === 'gain' }">{{ signed(guest.netGain) }}</td>
          <td :class="{ strong: rankBy === 'chips' }">{{ figure(guest.finalChips) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped src="./tables.css" />
