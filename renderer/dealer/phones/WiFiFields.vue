<script setup lang="ts">
import type { PhonesPage } from '../../../electron/contract/crowd/views.ts';
import { useClient } from '../client.ts';
import SavedField from '../controls/SavedField.vue';

const { wifi } = defineProps<{ wifi: PhonesPage['wifi'] }>();

const client = useClient();

function save(changes: { network?: string; password?: string }): Promise<void> {
  const typed = { network: '', password: '', ...wifi, ...changes };
  return client.send({ type: 'change-phones', phones: { wifi: typed.network ? typed : null } });
}
</script>

<template>
  <div class="two-columns">
    <SavedField
      label="The Wi-Fi’s name"
      :stored="wifi?.network ?? ''"
      :save="(network) => save({ network })"
    />
    <SavedField
      label="Its password, which the room is shown"
      :disabled="!wifi"
      :stored="wifi?.password ?? ''"
      :save="(password) => save({ password })"
    />
  </div>
</template>
