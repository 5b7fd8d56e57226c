<script setup lang="ts">
import { Crown, LogOut } from '@lucide/vue';
import { ref } from 'vue';
import type { LinkState, LiveView } from '../../../electron/contract/laptops/views.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import TextField from '../controls/TextField.vue';
import { askToConfirm } from '../dialogs/confirm.ts';
import AdapterChoice from './AdapterChoice.vue';
import { askToSwitchOff } from './switch-off.ts';

const { live, link } = defineProps<{ live: LiveView; link: LinkState; trouble: string | null }>();

const client = useClient();
const address = ref('');

function takeOver(): void {
  const risk =
    link === 'cut-off'
      ? `${live.hub} may still be running: this laptop’s own Wi-Fi may be what has dropped. Go and look. If both carry on as the hub, a prize could be given twice.`
      : `${live.hub} is still answering. It goes on as an ordinary laptop.`;
  askToConfirm({
    title: link === 'cut-off' ? 'Has the hub really died?' : 'Move the hub here?',
    detail: `${risk} Taking over moves the prizes, the final and the running order here.`,
    yes: 'Take over',
    no: 'Leave it there',
    action: { type: 'take-over' },
  });
}
</script>

<template>
  <section class="form-panel" aria-label="This laptop">
    <h2 class="display">{{ link === 'cut-off' ? 'Cut off' : `This is ${live.name}` }}</h2>
    <RefusalLine v-if="trouble" :message="trouble" />
    <template v-if="link === 'cut-off'">
      <p class="instructions">
        Check the router, and this laptop’s Wi-Fi. Take over only if the hub has died, and on one
        laptop only.
      </p>
      <form
        class="field-and-button small-buttons"
        @submit.prevent="client.send({ type: 'look-for-hub', address })"
      >
        <TextField v-model="address" label="The hub’s address, if it has changed" />
        <BigButton class="look" type="submit" label="Look there" />
      </form>
    </template>
    <p v-else class="instructions">
      All that is done here reaches every laptop. The prizes and the running order are on the hub,
      {{ live.hub }}.
    </p>
    <div class="one-column spaced at-foot">
      <AdapterChoice />
      <BigButton label="Take over as the hub" :icon="Crown" @click="takeOver" />
      <BigButton
        class="small-buttons"
        label="Leave the evening"
        look="quiet"
        :icon="LogOut"
        @click="askToSwitchOff"
      />
    </div>
  </section>
</template>

<style scoped>
.look {
  align-self: end;
}
</style>
