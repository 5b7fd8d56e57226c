<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import { inFours, privateAddress } from '../../../electron/contract/crowd/codes.ts';
import type { GuestCode } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { guest } = defineProps<{ guest: { id: string; name: string } }>();

const client = useClient();
const { refusal, submit } = useSubmission();
const shown = shallowRef<GuestCode | null>(null);

async function show(replace: boolean): Promise<void> {
  if (!(await submit({ type: 'give-code', guest: guest.id, replace }))) return;
  const reply = await client.ask({ type: 'guest-code', guest: guest.id });
  shown.value = reply.ok ? reply.value : null;
}
onMounted(() => show(false));
</script>

<template>
  <DialogFrame
    :refusal
    :title="`${guest.name}’s phone`"
    detail="Let only them scan this, on the room’s Wi-Fi. It shows their chips."
    :width="32"
  >
    <div class="code centred spaced">
      <QrCode v-if="shown?.address" :text="privateAddress(shown.address, shown.code)" />
      <output class="brass-text" aria-label="Private code">{{
        shown && inFours(shown.code)
      }}</output>
    </div>
    <div class="two-columns">
      <BigButton label="Replace it" note="The old one stops working" @click="show(true)" />
      <BigButton look="brass" label="Done" data-first @click="useDialogs().close()" />
    </div>
  </DialogFrame>
</template>

<style scoped>
.code {
  height: 20rem;
}
svg {
  width: 17rem;
  border-radius: 0.6rem;
}
output {
  font-size: 1.8rem;
  font-weight: 700;
  letter-spacing: 0.05em;
}
</style>
