<script setup lang="ts">
// After the close, a pledge can still be paid, and a donor can still ask not to be named.
import ChoiceRow from '../controls/ChoiceRow.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import DonationList from './DonationList.vue';

defineProps<{
  evening: string;
  title: string;
  page: 'owed' | 'all';
  show: (page: 'owed' | 'all') => void;
}>();

const PAGES = { owed: 'Pledges owed', all: 'The list' };
</script>

<template>
  <DialogFrame
    :title="`Donations at ${title}`"
    detail="Record pledges as they are paid. The evening stays closed, and its cash boxes stay as they were counted."
    :width="66"
  >
    <ChoiceRow
      :model-value="page"
      class="pages"
      label="Donations"
      :choices="PAGES"
      @update:model-value="show"
    />
    <DonationList
      :key="page"
      class="list"
      :owed="page === 'owed'"
      :closed="{ id: evening, showList: () => show(page) }"
    />
  </DialogFrame>
</template>

<style scoped>
.pages {
  width: 20rem;
}

.list {
  height: 21rem;
}
</style>
