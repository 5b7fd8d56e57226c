<script setup lang="ts">
import { computed, ref } from 'vue';
import type { PhonesPage } from '../../../electron/contract/crowd/views.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { filterByNameOrNumber } from '../controls/name-filter.ts';
import SearchField from '../controls/SearchField.vue';
import ShowMore from '../controls/ShowMore.vue';
import { askToConfirmAll } from './name-actions.ts';
import PlayerTile from './PlayerTile.vue';

const { page } = defineProps<{ page: PhonesPage }>();

const JOINING = { false: 'A name or a code', true: 'Codes only' };
/** A shorter list can be read at a glance, and needs no search. */
const FEWEST_TO_SEARCH = 7;

const client = useClient();
const phones = computed(() => client.evening?.phones);
const search = ref('');
const limit = ref(50);

const found = computed(() => filterByNameOrNumber(page.players, search.value, (row) => row));
const unconfirmed = computed(() => found.value.filter(({ state }) => state === 'unconfirmed'));
</script>

<template>
  <section class="form-panel small-buttons" aria-label="The crowd">
    <header class="flex-row spaced">
      <h2 class="display">The crowd</h2>
      <p class="quiet">{{ counted(page.connected, 'phone') }} connected</p>
      <BigButton
        v-if="unconfirmed.length > 1"
        look="ivory"
        label="Confirm all"
        :note="counted(unconfirmed.length, 'typed name')"
        @click="askToConfirmAll(unconfirmed)"
      />
    </header>
    <SearchField
      v-if="search || page.players.length >= FEWEST_TO_SEARCH"
      v-model="search"
      label="Find a phone"
      placeholder="Name or number"
    />
    <ul v-if="found.length > 0" class="scrolls takes-the-rest">
      <PlayerTile
        v-for="row in found.slice(0, limit)"
        :key="row.id"
        :row
        :is-for-chips="phones?.mode === 'chips'"
      />
      <li v-if="found.length > limit"><ShowMore v-model="limit" /></li>
    </ul>
    <p v-else-if="search" class="nothing-yet grows">Nobody by that name or number.</p>
    <p v-else class="nothing-yet grows">
      Nobody is playing yet.<br />A typed name plays at once, and has no place<br />or prize until
      you confirm it here.
    </p>
    <footer class="flex-row spaced">
      <span class="quiet">Guests join with</span>
      <ChoiceRow
        class="grows"
        label="Guests join with"
        :choices="JOINING"
        :model-value="phones?.needsCodes ?? false"
        @update:model-value="client.send({ type: 'change-phones', phones: { needsCodes: $event } })"
      />
    </footer>
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
}
header {
  min-height: 3rem;
}
h2 {
  margin-right: auto;
  font-size: 1.5rem;
}
footer {
  font-size: 1.05rem;
}
</style>
