<script setup lang="ts">
import { figure } from '../../../electron/contract/figures.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import { liveFields } from '../controls/choices.ts';
import SavedField from '../controls/SavedField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import { changePlan } from './plan.ts';

const { raffle } = defineProps<{ raffle: Raffle }>();

const ROUNDINGS = { down: 'Down', nearest: 'Nearest', up: 'Up' };
const ONE_EACH = { true: 'One prize', false: 'Any number' };

const change = (changes: Partial<Raffle>): Promise<void> => changePlan({ raffle: changes });
const fields = liveFields(() => raffle, change);
</script>

<template>
  <div class="one-column spaced">
    <SavedField
      label="Chips for a ticket"
      inputmode="numeric"
      placeholder="Chips give no tickets"
      :stored="raffle.chipsPerTicket ? figure(raffle.chipsPerTicket) : ''"
      :save="(typed) => change({ chipsPerTicket: typed ? parseAmount(typed) : null })"
    />
    <CaptionedChoice
      v-model="fields.rounding"
      label="Rounding"
      caption="Part of a ticket rounds"
      :choices="ROUNDINGS"
    />
    <div class="two-columns">
      <SavedField
        label="Free tickets"
        inputmode="numeric"
        :stored="figure(raffle.free)"
        :save="(typed) => change({ free: typed ? parseAmount(typed) : 0 })"
      />
      <SavedField
        label="Most each"
        inputmode="numeric"
        placeholder="No cap"
        :stored="raffle.cap ? figure(raffle.cap) : ''"
        :save="(typed) => change({ cap: typed ? parseAmount(typed) : null })"
      />
    </div>
    <CaptionedChoice v-model="fields.oneEach" label="A guest may win" :choices="ONE_EACH" />
  </div>
</template>
