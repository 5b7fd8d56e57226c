<script setup lang="ts">
import { figure } from '../../../electron/contract/figures.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import SavedField from '../controls/SavedField.vue';
import { typedAmount } from '../controls/typed-amount.ts';
import { changePlan } from './plan.ts';

defineProps<{ raffle: Raffle }>();

const ROUNDINGS = [
  ['down', 'Down'],
  ['nearest', 'Nearest'],
  ['up', 'Up'],
] as const;
const ONE_EACH = [
  [true, 'One prize'],
  [false, 'Any number'],
] as const;

const change = (raffle: Partial<Raffle>): Promise<void> => changePlan({ raffle });
</script>

<template>
  <div class="one-column spaced">
    <SavedField
      label="Chips for a ticket"
      inputmode="numeric"
      placeholder="Chips give no tickets"
      :kept="raffle.chipsPerTicket ? figure(raffle.chipsPerTicket) : ''"
      :save="(typed) => change({ chipsPerTicket: typed ? typedAmount(typed) : null })"
    />
    <CaptionedChoice
      label="Rounding"
      caption="Part of a ticket rounds"
      :choices="ROUNDINGS"
      :model-value="raffle.rounding"
      @update:model-value="change({ rounding: $event })"
    />
    <div class="two-columns">
      <SavedField
        label="Free tickets"
        inputmode="numeric"
        :kept="figure(raffle.free)"
        :save="(typed) => change({ free: typed ? typedAmount(typed) : 0 })"
      />
      <SavedField
        label="Most each"
        inputmode="numeric"
        placeholder="No cap"
        :kept="raffle.cap ? figure(raffle.cap) : ''"
        :save="(typed) => change({ cap: typed ? typedAmount(typed) : null })"
      />
    </div>
    <CaptionedChoice
      label="A guest may win"
      :choices="ONE_EACH"
      :model-value="raffle.oneEach"
      @update:model-value="change({ oneEach: $event })"
    />
  </div>
</template>
