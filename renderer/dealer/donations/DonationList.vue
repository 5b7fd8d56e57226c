<script setup lang="ts">
import { ref } from 'vue';
import { boughtWords } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import ShowMore from '../controls/ShowMore.vue';
import { formatTime } from '../controls/times.ts';
import { useDialogs } from '../stores/dialogs.ts';
import type { ClosedEvening } from './closed-evening.ts';
import DonationDetailsDialog from './DonationDetailsDialog.vue';
import { donorWords, stateWords } from './words.ts';

const { owed, closed } = defineProps<{ owed: boolean; closed?: ClosedEvening }>();

const dialogs = useDialogs();
const limit = ref(100);
const { answer } = useAnswer(() => ({
  type: 'donations',
  evening: closed?.id,
  owed,
  limit: limit.value,
}));
</script>

<template>
  <p v-if="answer?.rows.length === 0" class="panel nothing-yet">
    {{ owed ? 'No pledge is owed.' : 'No donation yet.' }}
  </p>
  <div v-else class="panel scrolls" tabindex="0">
    <table v-if="answer" class="ruled">
      <thead>
        <tr>
          <th class="time">Time</th>
          <th>From</th>
          <th>How</th>
          <th>For</th>
          <th>Note</th>
          <th class="amount">Amount</th>
          <th class="time"><span class="unseen">Change</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in answer.rows" :key="row.id" :class="{ quiet: row.reversed }">
          <td class="time">{{ formatTime(row.at) }}</td>
          <td>
            {{ donorWords(row) }} <small class="quiet">{{ row.donor?.number }}</small>
          </td>
          <td>{{ stateWords(row) }}</td>
          <td>{{ boughtWords(row) || 'A gift' }}</td>
          <td class="note">
            <span class="two-lines">{{ row.note }}</span>
          </td>
          <td class="amount">
            <component :is="row.reversed ? 's' : 'b'">{{
              money(row.amount, row.currency)
            }}</component>
          </td>
          <td class="row-button">
            <BigButton
              :label="owed ? 'Paid…' : 'Open'"
              @click="dialogs.open(DonationDetailsDialog, { row, closed })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore v-if="answer?.more" v-model="limit" />
  </div>
</template>

<style scoped>
.note {
  max-width: 16rem;
  font-size: 1rem;
}
</style>
