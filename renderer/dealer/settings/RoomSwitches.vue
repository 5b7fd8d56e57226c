<script setup lang="ts">
// What a simple evening does without. Each takes effect at once, and leaves no trace while it is off.
import { HandHeart, Network, Smartphone } from '@lucide/vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { useClient } from '../client.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import RaiseMoneyDialog from '../donations/RaiseMoneyDialog.vue';
import { switchOff } from '../laptops/switching.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';
import { OFF_OR_ON } from './draft.ts';
import SettingRow from './SettingRow.vue';

const { evening } = defineProps<{ evening: EveningView }>();
const client = useClient();

function raiseMoney(on: boolean): void {
  if (on === (evening.fundraising !== null)) return;
  if (evening.hasCause) void client.send({ type: 'change-cause', cause: { on } });
  else useDialogs().open(RaiseMoneyDialog, {});
}

async function moreLaptops(on: boolean): Promise<void> {
  if (on === (evening.live !== null)) return;
  if (!on) return switchOff();
  await client.send({ type: 'more-laptops', on });
  if (client.evening?.live) useScreen().go('Laptops');
}

async function guestsPhones(on: boolean): Promise<void> {
  if (on === (evening.phones !== null)) return;
  await client.send({ type: 'change-phones', phones: { on } });
  if (on && client.evening?.phones) useScreen().go('Phones');
}
</script>

<template>
  <ul>
    <SettingRow
      :icon="HandHeart"
      title="This evening raises money"
      detail="Record donations that buy chips and raffle tickets, show the room the total, and give the treasurer the list."
    >
      <ChoiceRow
        label="This evening raises money"
        :choices="OFF_OR_ON"
        :model-value="evening.fundraising !== null"
        @update:model-value="raiseMoney"
      />
    </SettingRow>
    <SettingRow
      :icon="Network"
      title="More laptops"
      detail="Further tables, a desk for the door and the cashier, or a screen, all live on one router’s Wi-Fi."
    >
      <ChoiceRow
        label="More laptops"
        :choices="OFF_OR_ON"
        :model-value="evening.live !== null"
        @update:model-value="moreLaptops"
      />
    </SettingRow>
    <SettingRow
      :icon="Smartphone"
      title="Guests’ phones"
      detail="The whole room backs a box and votes on every hand, for points. They scan a code, and install nothing."
    >
      <ChoiceRow
        label="Guests’ phones"
        :choices="OFF_OR_ON"
        :model-value="evening.phones !== null"
        @update:model-value="guestsPhones"
      />
    </SettingRow>
  </ul>
</template>
