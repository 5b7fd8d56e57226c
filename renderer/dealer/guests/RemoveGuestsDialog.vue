<script setup lang="ts">
import { reactive, ref } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import SearchField from '../controls/SearchField.vue';
import ShowMore from '../controls/ShowMore.vue';
import { useSubmission } from '../controls/submission.ts';
import TickBox from '../controls/TickBox.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';

const search = ref('');
const limit = ref(150);
const { answer: guests } = useAnswer(() => ({
  type: 'removable',
  text: search.value,
  limit: limit.value,
}));
const ticked = reactive(new Set<string>());
const { refusal, submit } = useSubmission(() => {
  useDialogs().close();
  useNotice().confirm(`${counted(ticked.size, 'guest')} removed.`);
});
</script>

<template>
  <DialogFrame
    :refusal
    title="Remove guests"
    detail="Tick any who have not played. Nobody else’s number changes."
    :width="40"
  >
    <SearchField
      v-model="search"
      label="Find a guest"
      placeholder="Name, number or team"
      data-first
    />
    <ul class="panel long-list">
      <li v-for="{ id, number, name, team, here } in guests" :key="id">
        <TickBox
          :label="`${name}, guest ${number}`"
          :model-value="ticked.has(id)"
          @update:model-value="ticked.delete(id) || ticked.add(id)"
        >
          <b class="one-line item-title grows">{{ name }}</b>
          <span class="quiet one-line">{{
            [here && 'Here', teamWords(team), `Guest ${number}`].filter(Boolean).join(' · ')
          }}</span>
        </TickBox>
      </li>
      <li v-if="guests?.length === limit"><ShowMore v-model="limit" /></li>
      <li v-if="guests?.length === 0" class="nothing-yet">Nobody who has yet to play.</li>
    </ul>
    <BigButton
      look="claret"
      :label="ticked.size > 0 ? `Remove ${counted(ticked.size, 'guest')}` : 'Nobody is ticked'"
      :barred="ticked.size === 0"
      @click="submit({ type: 'remove-guests', guests: [...ticked] })"
    />
  </DialogFrame>
</template>

<style scoped>
ul {
  height: 20rem;
}
</style>
