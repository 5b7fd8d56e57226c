<script setup lang="ts">
import type { ClientPaper } from '../../electron/contract/exports/papers.ts';
import { teamForTheRoom } from '../../electron/contract/guests/team-words.ts';
import { decimalsToTellApart } from '../../electron/contract/prizes/views.ts';
import { figure } from '../ui/formats.ts';
import { m } from '../ui/messages.ts';
import { scoreWords, tieBreakWords } from '../ui/prize-words.ts';
import { isolateName } from '../ui/sentences.ts';

const { paper } = defineProps<{ paper: ClientPaper }>();

const { rankBy, teamsBy } = paper.plan;
const hasScores = paper.standings.some(({ score }) => score !== null);
const decimals = decimalsToTellApart(paper.teams.map(({ average }) => average));
const teamsNote = teamsBy === 'total' ? m.paper_teams_by_total : m.paper_teams_by_average;
const hasHands = paper.hands > 0 || paper.spins === 0;
const hasTeams = paper.teams.length > 0;
const teamWords = (team: string | null): string => isolateName(teamForTheRoom(team));
</script>

<template>
  <section v-if="paper.final" class="teams">
    <h2>
      {{ m.paper_final() }}
      <small>{{ m.paper_final_note() }}</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="rank">{{ m.paper_column_place() }}</th>
          <th class="words">{{ m.paper_column_finalist() }}</th>
          <th>{{ m.paper_column_final_chips() }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, place, name, chips, decidedBy } in paper.final" :key="id">
          <td class="rank">{{ place }}</td>
          <td class="words strong">{{ isolateName(name) }}</td>
          <td>
            <small v-if="decidedBy">{{ tieBreakWords(decidedBy) }}</small>{{ figure(chips) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
  <section v-if="hasTeams" class="teams">
    <h2>
      {{ m.paper_teams() }} <small>{{ teamsNote({ by: rankBy }) }}</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="rank">{{ m.paper_column_rank() }}</th>
          <th class="words">{{ m.paper_column_team() }}</th>
          <th>{{ m.paper_column_members() }}</th>
          <th>{{ m.paper_column_total() }}</th>
          <th>{{ m.paper_column_average() }}</th>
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
      {{ m.paper_standings() }} <small>{{ m.paper_standings_by({ by: rankBy }) }}</small>
    </h2>
    <table>
      <thead>
        <tr>
          <th class="rank">{{ m.paper_column_rank() }}</th>
          <th class="words">{{ m.paper_column_guest() }}</th>
          <th v-if="hasTeams" class="words">{{ m.paper_column_team() }}</th>
          <th v-if="hasHands">{{ m.paper_column_hands() }}</th>
          <th v-if="hasScores">{{ m.paper_column_score({ by: rankBy }) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ rank, name, team, handsPlayed, score, away }, index) in paper.standings"
          :key="index"
        >
          <td class="rank">{{ rank }}</td>
          <td class="words strong">{{ isolateName(name) }}</td>
          <td v-if="hasTeams" class="words">{{ teamWords(team) }}</td>
          <td v-if="hasHands">{{ handsPlayed }}</td>
          <td v-if="score !== null" class="strong">
            <small v-if="away > 0">{{ m.common_chips_out({ chips: figure(away) }) }}</small>{{
              scoreWords(score, rankBy)
            }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped src="./tables.css" />
