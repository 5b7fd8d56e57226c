<script setup lang="ts">
import type { ClientPaper } from '../../electron/contract/exports/papers.ts';
import { figure, sentenceCase } from '../../electron/contract/figures.ts';
import { teamWords } from '../../electron/contract/guests/team-words.ts';
import { decimalsToTellApart } from '../../electron/contract/prizes/views.ts';
import { scoreWords, tieBreakWords } from '../ui/prize-words.ts';

const { paper } = defineProps<{ paper: ClientPaper }>();

const { rankBy, teamsBy } = paper.plan;
const hasScores = paper.standings.some(({ score }) => score !== null);
const decimals = decimalsToTellApart(paper.teams.map(({ average }) => average));
const measure = rankBy === 'gain' ? 'net gain' : 'final chips';
const hasHands = paper.hands > 0 || paper.spins === 0;
const hasTeams = paper.teams.length > 0;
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
        <tr v-for="{ id, place, name, chips, decidedBy } in paper.final" :key="id">
          <td class="rank">{{ place }}</td>
          <td class="words strong">{{ name }}</td>
          <td>
            <small v-if="decidedBy">{{ tieBreakWords(decidedBy) }}</small>{{ figure(chips) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
  <section v-if="hasTeams" class="teams">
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
          <td :class="{ strong: teamsBy === 'average' }">
            {{ scoreWords(average, rankBy, decimals) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
  <section v-if="paper.standings.length > 0">
    <h2>
      Standings <small>of those who played, by {{ measure }}</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="words">Guest</th>
          <th v-if="hasTeams" class="words">Team</th>
          <th v-if="hasHands">Hands</th>
          <th v-if="hasScores">{{ sentenceCase(measure) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ rank, name, team, handsPlayed, score, away }, index) in paper.standings"
          :key="index"
        >
          <td class="rank">{{ rank }}</td>
          <td class="words strong">{{ name }}</td>
          <td v-if="hasTeams" class="words">{{ teamWords(team) }}</td>
          <td v-if="hasHands">{{ handsPlayed }}</td>
          <td v-if="score !== null" class="strong">
            <small v-if="away > 0">{{ figure(away) }} out</small>{{ scoreWords(score, rankBy) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped src="./tables.css" />
