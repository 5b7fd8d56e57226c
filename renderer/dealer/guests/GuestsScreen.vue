<script setup lang="ts">
import { Search, UserPlus, Users } from '@lucide/vue';
import { ref } from 'vue';
import type { OpenSessionView } from '../../../electron/contract/dealer-view.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { useAnswer } from '../controls/answer.ts';
import StandingsTable from './StandingsTable.vue';

defineProps<{ session: OpenSessionView }>();

const PAGE = 150;
const wanted = ref('');
const limit = ref(PAGE);
const { answer: found } = useAnswer(() => ({
  type: 'guests',
  text: wanted.value,
  limit: limit.value,
}));

const name = ref('');
const added = ref('');
const { refusal, submit } = useSubmission();

async function add(): Promise<void> {
  const typed = name.value;
  if (!(await submit({ type: 'add-guest', name: typed }))) return;
  added.value = typed.trim();
  // Whatever has been typed since belongs to the next guest.
  name.value = name.value.slice(typed.length);
}
</script>

<template>
  <main class="guests">
    <div class="tools">
      <form @submit.prevent="add">
        <TextField
          v-model="name"
          label="New guest’s name"
          hide-label
          placeholder="New guest’s name"
          :icon="UserPlus"
        />
        <BigButton type="submit" look="brass" label="Add guest" />
      </form>
      <p class="quiet one-line" role="status">
        {{ found ? counted(found.total, 'guest') : '' }}{{ added && ` · ${added} added` }}
      </p>
      <TextField
        v-model="wanted"
        label="Find a guest"
        hide-label
        placeholder="Find by name or number"
        :icon="Search"
      />
    </div>
    <RefusalLine :message="refusal" />

    <div v-if="found" class="list panel">
      <StandingsTable v-if="found.matching > 0" :standings="found.guests" :session />
      <div v-else class="nobody">
        <Users />
        <template v-if="found.total === 0">
          <h2 class="display">No guests yet</h2>
          <p class="quiet">
            Add them here, or type a name at an empty box as they sit down.<br />Each starts with
            {{ counted(session.settings.startingChips, 'chip') }}.
          </p>
        </template>
        <template v-else>
          <h2 class="display">Nobody by that name</h2>
          <p class="quiet">Try fewer letters, or the guest’s number.</p>
        </template>
      </div>
      <BigButton
        v-if="found.matching > found.guests.length"
        class="more"
        :label="`Show more (${figure(found.matching - found.guests.length)} to go)`"
        @click="limit += PAGE"
      />
    </div>
  </main>
</template>

<style scoped>
.guests {
  --button-height: 3rem;
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  padding: 0.9rem;
}
.tools {
  display: grid;
  grid-template-columns: 30rem minmax(0, 1fr) 22rem;
  align-items: center;
  gap: 1.2rem;
  font-size: 1.15rem;
}
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
}
.list {
  flex: 1;
  overflow-y: auto;
}
.nobody {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.7rem;
  height: 100%;
  font-size: 1.25rem;
  line-height: 1.4;
  text-align: center;
}
.nobody svg {
  width: 3.5rem;
  height: 3.5rem;
  color: var(--brass-line);
  stroke-width: 1.2;
}
.more {
  margin: 0.8rem auto;
}
</style>
