<script setup lang="ts">
import { computed, ref } from 'vue';
import { figure, signed } from '../../../electron/contract/figures.ts';
import type { RoundStory } from '../../../electron/contract/history/views.ts';
import { filterByNameOrNumber } from '../controls/name-filter.ts';
import SearchField from '../controls/SearchField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';

const { stakes } = defineProps<{
  id: string;
  round: string;
  isSpin: boolean;
  stakes: RoundStory['stakes'];
}>();
const dialogs = useDialogs();

/** The boxes and their backers come to no more than this, so only a crowd needs the search. */
const MOST_LISTED = 28;
const search = ref('');
const found = computed(() => filterByNameOrNumber(stakes, search.value, ({ guest }) => guest));
</script>

<template>
  <DialogFrame
    :title="`${round}: whose chips are wrong?`"
    :detail="`${isSpin ? 'The number stands' : 'The round stays as it was dealt'}. Their winnings are corrected.`"
  >
    <div class="picker" :class="{ searched: stakes.length > MOST_LISTED }">
      <SearchField
        v-if="stakes.length > MOST_LISTED"
        v-model="search"
        label="Find a guest"
        placeholder="Name or number"
        data-first
      />
      <ul>
        <li v-for="{ guest, staked, net, how } in found.slice(0, MOST_LISTED)" :key="guest.id">
          <button
            @click="
              dialogs.open(AdjustDialog, { guest, dispute: { id, round, isSpin, staked, net } })
            "
          >
            <b class="one-line">{{ guest.name }}</b>
            <span>{{ signed(net) }}</span>
            <span>Guest {{ guest.number }} staked {{ figure(staked) }}</span>
            <span v-if="how" class="across">{{ how }}</span>
          </button>
        </li>
      </ul>
      <p v-if="found.length === 0" class="nothing-yet">Nobody by that name or number played it.</p>
      <p v-else-if="found.length > MOST_LISTED" class="quiet">
        And {{ figure(found.length - MOST_LISTED) }} more: type a name or a number
      </p>
    </div>
  </DialogFrame>
</template>

<style scoped>
.picker {
  max-height: 27rem;
  padding: 0;
}
/* The height is fixed, so that the field does not move as the list shortens. */
.searched {
  height: 27rem;
}
</style>
