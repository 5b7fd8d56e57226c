<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import type { PrizePlan } from '../../../electron/contract/prizes/plan.ts';
import { decimalsToTellApart } from '../../../electron/contract/prizes/views.ts';
import { scoreWords } from '../../ui/prize-words.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import EmptyState from '../controls/EmptyState.vue';
import RenameDialog from '../dialogs/RenameDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { plan } = defineProps<{ plan: PrizePlan }>();
defineEmits<{ team: [name: string] }>();

const { answer: teams } = useAnswer(() => ({ type: 'teams' }));
const decimals = computed(() => decimalsToTellApart(teams.value?.map((it) => it.average) ?? []));

const askForName = (team: string): void =>
  useDialogs().open(RenameDialog, {
    name: teamWords(team),
    detail: 'Its guests all take the new name. Give it another team’s, and the two become one.',
    actionFor: (name) => ({ type: 'rename-team', team, name }),
  });
</script>

<template>
  <table v-if="teams?.length" class="ruled" :class="plan.teamsBy">
    <thead>
      <tr>
        <th class="time">Rank</th>
        <th>Team</th>
        <th class="amount">Members here</th>
        <th class="amount">Total {{ plan.rankBy === 'gain' ? 'net gain' : 'chips' }}</th>
        <th class="amount">Average</th>
        <th class="time"><span class="unseen">Change</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ rank, name, members, total, average } in teams.slice(0, 500)" :key="name">
        <td>{{ rank ?? '–' }}</td>
        <td>
          <button class="link" @click="$emit('team', name)">{{ teamWords(name) }}</button>
        </td>
        <td class="amount">{{ members }}</td>
        <td class="amount">{{ rank && scoreWords(total, plan.rankBy) }}</td>
        <td class="amount">{{ rank && scoreWords(average, plan.rankBy, decimals) }}</td>
        <td class="row-button">
          <BigButton label="Rename" @click="askForName(name)" />
        </td>
      </tr>
    </tbody>
  </table>
  <EmptyState v-else-if="teams" :icon="Flag" heading="No teams">
    Teams come from an imported list, or from Edit beside a guest. A team is ranked once one of its
    members has turned up.
  </EmptyState>
</template>

<style scoped>
td:first-child,
.total td:nth-child(4),
.average td:nth-child(5) {
  color: var(--brass);
  font-weight: 600;
}
</style>
