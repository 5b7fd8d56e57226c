<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { ref } from 'vue';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useDialogs } from '../stores/dialogs.ts';
import BooksDialog from './BooksDialog.vue';
import NotesPage from './NotesPage.vue';
import RoundsPage from './RoundsPage.vue';
import StatementsPage from './StatementsPage.vue';

const PAGES = {
  rounds: 'Rounds',
  statements: 'Guests’ statements',
  notes: 'Corrections and changes',
};

const dialogs = useDialogs();
const page = ref<keyof typeof PAGES>('rounds');
const round = ref<string | null>(null);

function showRound(id: string): void {
  [page.value, round.value] = ['rounds', id];
}
</script>

<template>
  <main class="history screen">
    <header>
      <ChoiceRow v-model="page" class="pages" label="Show" :choices="PAGES" />
      <BigButton label="Check the books" :icon="Scale" @click="dialogs.open(BooksDialog, {})" />
    </header>
    <RoundsPage v-if="page === 'rounds'" v-model="round" />
    <StatementsPage v-else-if="page === 'statements'" @round="showRound" />
    <NotesPage v-else />
  </main>
</template>

<style scoped>
.history {
  --button-height: 2.9rem;
  --button-text: 1.15rem;
  --field-height: 2.7rem;
  --field-text: 1.15rem;
  grid-template-rows: auto minmax(0, 1fr);
}
header {
  display: flex;
  justify-content: space-between;
}
.pages {
  width: 34rem;
}
</style>
