<script setup lang="ts">
import { UserPlus, Users } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { decisionsWords } from '../../../electron/contract/laptops/decisions.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useCures } from '../controls/cure-buttons.ts';
import EmptyState from '../controls/EmptyState.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import SearchField from '../controls/SearchField.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import ImportDialog from '../import/ImportDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import RemoveGuestsDialog from './RemoveGuestsDialog.vue';
import StandingsTable from './StandingsTable.vue';
import TeamsTable from './TeamsTable.vue';

defineProps<{ evening: EveningView }>();

const PAGE = 60;
const LIST_KINDS = { guests: 'Guests', breakdown: 'Figures', teams: 'Teams' };

const client = useClient();
const dialogs = useDialogs();
const cures = useCures();
const listKind = ref<keyof typeof LIST_KINDS>('guests');
const search = ref('');
const limit = ref(PAGE);
const { answer: found } = useAnswer(() => ({
  type: 'guests',
  text: search.value,
  limit: limit.value,
}));

const { answer: decisions } = useAnswer(() => ({ type: 'decisions' }));

watch(search, () => {
  limit.value = PAGE;
  if (listKind.value === 'teams') listKind.value = 'guests';
});

const name = ref('');
const added = ref('');
const { refusal, submit } = useSubmission();

const countWords = computed(() => {
  if (added.value) return `${added.value} added`;
  return found.value ? `${figure(found.value.here)} of ${figure(found.value.total)} here` : '';
});

function showTeam(team: string): void {
  [search.value, listKind.value] = [team, 'guests'];
}

const importList = (file?: File): void => dialogs.open(ImportDialog, { file });

async function add(): Promise<void> {
  const typed = name.value;
  if (!(await submit({ type: 'add-guest', name: typed }))) return;
  added.value = typed.trim();
  // Whatever was typed while this guest was being added belongs to the next guest.
  name.value = name.value.slice(typed.length);
  const reply = await client.ask({ type: 'guests', text: typed, limit: 2 });
  const [one, other] = reply.ok ? reply.value.guests : [];
  if (one && one.name.toLowerCase() === other?.name.toLowerCase())
    useNotice().confirm(`Guests ${one.number} and ${other.number} are both called ${one.name}.`);
}
</script>

<template>
  <main
    class="guests flex-column small-buttons"
    @dragover.prevent
    @drop.prevent="importList($event.dataTransfer?.files[0])"
  >
    <div class="tools grid-row spaced">
      <form class="field-and-button" @submit.prevent="add">
        <TextField
          v-model="name"
          label="New guest’s name"
          hide-label
          placeholder="New guest’s name"
          :icon="UserPlus"
        />
        <BigButton type="submit" look="brass" label="Add guest" />
      </form>
      <BigButton label="Import a list" @click="importList()" />
      <BigButton
        label="Remove"
        :barred="!found?.total"
        @click="dialogs.open(RemoveGuestsDialog, {})"
      />
      <BigButton label="Print cards" :barred="!found?.total" @click="client.print('cards')" />
      <p class="quiet one-line" role="status">{{ countWords }}</p>
      <ChoiceRow v-model="listKind" label="List" :choices="LIST_KINDS" />
      <SearchField v-model="search" label="Find a guest" />
    </div>
    <RefusalLine
      :message="
        refusal ??
        (found?.overdrawn
          ? `${counted(found.overdrawn, 'guest')} spent the same chips at two tables, and cannot bet or win a prize until you adjust their chips.`
          : null)
      "
    />
    <div v-if="decisions?.length && evening.isMain" class="field-and-button">
      <RefusalLine :message="`${decisionsWords(decisions.length)}.`" />
      <BigButton label="Decide" @click="cures.press('decisions')" />
    </div>

    <div v-if="found" class="panel grows scrolls">
      <TeamsTable v-if="listKind === 'teams'" :plan="evening.plan" @team="showTeam" />
      <StandingsTable
        v-else-if="found.matching > 0"
        :breakdown="listKind === 'breakdown'"
        :standings="found.guests"
        :evening
      />
      <EmptyState v-else-if="found.total === 0" :icon="Users" heading="No guests yet">
        Drop your guest list here, or type a name at an empty box as each sits down. They start with
        {{ counted(evening.settings.startingChips, 'chip') }}.
      </EmptyState>
      <EmptyState v-else :icon="Users" heading="Nobody by that name"
        >Try fewer letters, a team, or the guest’s number.</EmptyState
      >
      <BigButton
        v-if="listKind !== 'teams' && found.matching > found.guests.length"
        class="more"
        :label="`Show more (${figure(found.matching - found.guests.length)} to go)`"
        @click="limit *= 3"
      />
    </div>
  </main>
</template>

<style scoped>
.guests {
  --field-text: 1.2rem;
  gap: 0.7rem;
  padding: 0.9rem;
}
.tools {
  grid-template-columns: 20.5rem auto auto auto minmax(0, 1fr) 12.5rem 12rem;
  font-size: 1.15rem;
}
.more {
  margin: 0.8rem auto;
}

.tools > p {
  text-align: right;
}
</style>
