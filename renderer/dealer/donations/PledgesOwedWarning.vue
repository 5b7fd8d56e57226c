<script setup lang="ts">
import { counted } from '../../../electron/contract/figures.ts';
import { money } from '../../../electron/contract/money.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { showPastDonations } from './past-donations.ts';

const { evening } = defineProps<{ evening: string; title: string }>();

const { answer: cause } = useAnswer(() => ({ type: 'fundraising', evening }));
</script>

<template>
  <div v-if="cause?.pledgesOwed" class="field-and-button grid-row small-buttons">
    <RefusalLine
      :message="`${money(cause.pledged, cause.currency)} is still owed on ${counted(cause.pledgesOwed, 'pledge')}. Once the names are gone, nothing here says by whom.`"
    />
    <BigButton label="See who owes" @click="showPastDonations(evening, title)" />
  </div>
</template>
