<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { StaffGuest, StaffView } from '../../../electron/contract/staff/views.ts';
import { canRemember } from '../../handheld/storage.ts';
import { useAnswer } from '../answer.ts';
import { book, canEnter, opening, rest } from '../connection.ts';
import LastEntry from '../entries/LastEntry.vue';
import GuestActions from './GuestActions.vue';
import GuestRow from './GuestRow.vue';
import GuestSheets from './GuestSheets.vue';
import SearchField from './SearchField.vue';
import type { Sheet } from './sheet.ts';
import { GUESTS } from './words.ts';

/** Under a longer list, the buttons would be behind the keyboard, so they follow the chosen guest. */
const SHORT_LIST = 2;

const { view } = defineProps<{ view: StaffView }>();

const text = ref('');
const chosenId = ref<string | null>(null);
const card = ref(opening.guestCode);
const sheet = ref<Sheet | null>(null);
const field = useTemplateRef('field');
const keepsNothing = !canRemember();

const isSearching = computed(() => text.value.trim() !== '');
const search = useAnswer(() =>
  isSearching.value ? { type: 'staff-search', text: text.value } : null,
);
const found = computed(() => search.value?.value.guests ?? []);
const wantedId = computed(() => chosenId.value ?? found.value[0]?.id);
const lookUp = useAnswer(() => {
  if (wantedId.value) return { type: 'staff-guest', guest: wantedId.value };
  return card.value ? { type: 'staff-guest', code: card.value } : null;
});
const details = computed(() =>
  lookUp.value?.asked.guest === wantedId.value ? lookUp.value?.value : undefined,
);
const chosen = computed(
  () => details.value?.guest ?? found.value.find(({ id }) => id === wantedId.value),
);
const rows = computed(() =>
  found.value.some(({ id }) => id === chosen.value?.id) || !chosen.value
    ? found.value
    : [chosen.value, ...found.value],
);
const actionsAfter = computed(() =>
  rows.value.length <= SHORT_LIST ? rows.value[rows.value.length - 1]?.id : chosen.value?.id,
);
const toConfirm = computed(
  () => view.door?.typed.filter(({ id }) => id !== chosen.value?.id) ?? [],
);

function type(typed: string): void {
  [text.value, chosenId.value, card.value] = [typed, null, null];
}

function choose({ id }: StaffGuest): void {
  if (id === chosen.value?.id) return;
  rest();
  if (!found.value.some((each) => each.id === id)) type('');
  chosenId.value = id;
}

/** The field is ready for the next guest, and this one stays open until then. */
function finish(guest: string): void {
  type('');
  chosenId.value = guest;
  // A phone raises its keyboard only during a tap, and only the door's next step is always to type.
  if (view.job === 'door') field.value?.focus();
}

// A refusal that comes while the next name is being typed stays to be read.
watch(isSearching, (isNew) => isNew && book.isFree.value && (book.refusal.value = null));
</script>

<template>
  <div class="page stack">
    <SearchField ref="field" :model-value="text" @update:model-value="type" />
    <LastEntry :is-brief="isSearching" />
    <template v-for="guest in rows" :key="guest.id">
      <GuestRow
        :guest="guest.id === chosen?.id ? chosen : guest"
        :is-chosen="guest.id === chosen?.id"
        @click="choose(guest)"
      />
      <GuestActions
        v-if="chosen && guest.id === actionsAfter"
        :view
        :guest="chosen"
        :party="details?.party ?? []"
        @choose="choose"
        @open="sheet = $event"
        @finish="finish"
      />
    </template>
    <template v-if="isSearching">
      <p v-if="search && found.length === 0" class="nothing">{{ GUESTS.nobody }}</p>
      <p v-else-if="search?.value.more" class="nothing">{{ GUESTS.more }}</p>
      <button
        v-if="view.door && search"
        class="button slim"
        :class="found.length === 0 ? 'main' : 'aside'"
        :disabled="!canEnter"
        @click="sheet = { kind: 'walk-in', name: text }"
      >
        {{ GUESTS.walkIn }}
      </button>
    </template>
    <template v-else>
      <p v-if="card && details === null" class="nothing" role="alert">{{ GUESTS.unknownCard }}</p>
      <p v-else-if="!chosen" class="nothing">
        {{ keepsNothing ? GUESTS.keepsNothing : GUESTS.hint(view.canScan) }}
      </p>
      <h2 v-if="toConfirm.length > 0" class="subheading">{{ GUESTS.typedNames }}</h2>
      <GuestRow v-for="guest in toConfirm" :key="guest.id" :guest @click="choose(guest)" />
    </template>
    <GuestSheets v-if="sheet" :view :sheet @close="sheet = null" @finish="finish" />
  </div>
</template>

<style scoped>
.button.aside {
  border: 0;
  background: none;
  color: var(--mist);
  font-weight: 500;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
