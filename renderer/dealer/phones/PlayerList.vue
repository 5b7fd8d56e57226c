<script setup lang="ts">
import { computed } from 'vue';
import type { PhonesPage, PlayerRow } from '../../../electron/contract/crowd/views.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { askToConfirm } from '../dialogs/confirm.ts';

const { page } = defineProps<{ page: PhonesPage }>();

const MOST_LISTED = 100;
const STATES = {
  guest: 'A guest',
  accepted: 'Typed name',
  waiting: 'Typed name, not yet shown to the room',
};

const client = useClient();
const listed = computed(() => page.players.slice(0, MOST_LISTED));
const waiting = computed(() => listed.value.filter(({ state }) => state === 'waiting'));

const accept = (rows: readonly PlayerRow[]): Promise<void> =>
  client.send({ type: 'mark-players', players: rows.map(({ id }) => id), mark: 'accepted' });

function remove({ id, name, state }: PlayerRow): void {
  askToConfirm({
    title: `Remove ${name}’s phone?`,
    ...(state === 'guest'
      ? {
          detail:
            'Their code stops working, and they keep their points. The door can show them a new one.',
          action: { type: 'give-code', guest: id, replace: true },
        }
      : {
          detail: 'It can then only watch, and its name and points leave the leaderboard.',
          action: { type: 'mark-players', players: [id], mark: 'removed' },
        }),
    yes: 'Remove it',
    no: 'Keep it',
  });
}
</script>

<template>
  <section class="form-panel small-buttons" aria-label="The crowd">
    <header class="flex-row spaced">
      <h2 class="display">The crowd</h2>
      <p class="quiet">{{ counted(page.connected, 'phone') }} connected</p>
      <BigButton
        v-if="waiting.length > 1"
        look="ivory"
        :label="`Accept these ${waiting.length}`"
        @click="accept(waiting)"
      />
    </header>
    <ul v-if="listed.length > 0" class="tiles scrolls">
      <li v-for="row in listed" :key="row.id" :aria-label="row.name">
        <div class="one-column">
          <b class="one-line item-title" dir="auto">{{ row.name }}</b>
          <small class="one-line quiet"
            >{{ STATES[row.state] }}{{ row.connected ? '' : ' · away' }}</small
          >
        </div>
        <BigButton v-if="row.state === 'waiting'" label="Accept" @click="accept([row])" />
        <b v-else class="item-title brass-text">{{ figure(row.points) }}</b>
        <BigButton look="quiet" label="Remove" @click="remove(row)" />
      </li>
    </ul>
    <p v-else class="nothing-yet grows">
      Nobody is playing along yet.<br />A typed name waits here until you accept it.
    </p>
    <p v-if="page.players.length > MOST_LISTED" class="quiet">
      And {{ figure(page.players.length - MOST_LISTED) }} more.
    </p>
  </section>
</template>

<style scoped>
header {
  min-height: 2.8rem;
}
h2 {
  margin-right: auto;
  font-size: 1.5rem;
}
</style>
