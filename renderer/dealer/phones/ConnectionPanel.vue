<script setup lang="ts">
import { CircleCheck, Presentation, Smartphone, TriangleAlert } from '@lucide/vue';
import { computed, onBeforeUnmount, ref } from 'vue';
import type { PhonesPage } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import SavedField from '../controls/SavedField.vue';
import AdapterChoice from '../laptops/AdapterChoice.vue';

const { page } = defineProps<{ page: PhonesPage }>();

/** The host needs this long to take a phone out and scan. */
const PATIENCE_MS = 25_000;
const FAILURE_WORDS: Record<Exclude<PhonesPage['reach'], 'reached'>, string> = {
  untried:
    'No phone has got through. Most often the Wi-Fi keeps its devices apart, as a venue’s does: use your own router. Or this laptop’s firewall is in the way, or the phone is on mobile data.',
  'page-only':
    'A phone fetched the page but could not stay connected. Switch off its VPN or data saver.',
  'no-network': 'This laptop is on no network. Join the router’s Wi-Fi.',
  'this-laptop-only': 'No phone can get through while Network is set to this laptop only.',
  'virtual-adapter':
    'That address is a VPN’s or a virtual adapter’s. Choose the room’s Wi-Fi under Network.',
};

const client = useClient();
const hasWaited = ref(false);
const timer = setTimeout(() => (hasWaited.value = true), PATIENCE_MS);
onBeforeUnmount(() => clearTimeout(timer));

const state = computed(() => {
  const { reach } = page;
  if (reach === 'reached')
    return { icon: CircleCheck, tone: 'reached', words: 'A phone has got through.' };
  if (hasWaited.value || !['untried', 'page-only'].includes(reach))
    return { icon: TriangleAlert, tone: 'rose-text', words: FAILURE_WORDS[reach] };
  const words =
    'Join the same Wi-Fi as this laptop, and scan the code. If Windows or macOS asks about the network, allow it.';
  return { icon: Smartphone, tone: '', words };
});

function saveWiFi(changes: { network?: string; password?: string }): Promise<void> {
  const wifi = { network: '', password: '', ...page.wifi, ...changes };
  return client.send({ type: 'change-phones', phones: { wifi: wifi.network ? wifi : null } });
}
</script>

<template>
  <section class="form-panel" aria-label="Try it with your phone">
    <h2 class="display">Try it with your phone</h2>
    <div class="trial">
      <div class="code centred inset"><QrCode v-if="page.address" :text="page.address" /></div>
      <div class="flex-column spaced">
        <b class="address brass-text" aria-label="Phones’ address">{{ page.address }}</b>
        <p class="state" :class="state.tone" role="status">
          <component :is="state.icon" />{{ state.words }}
        </p>
        <AdapterChoice class="at-foot" />
      </div>
    </div>
    <template v-if="!client.view?.rehearsal">
      <div class="two-columns">
        <SavedField
          label="The Wi-Fi’s name, for a second code"
          :stored="page.wifi?.network ?? ''"
          :save="(network) => saveWiFi({ network })"
        />
        <SavedField
          label="Its password, which the room is shown"
          :disabled="!page.wifi"
          :stored="page.wifi?.password ?? ''"
          :save="(password) => saveWiFi({ password })"
        />
      </div>
      <BigButton
        class="at-foot"
        look="brass"
        label="Show the room how to join"
        :icon="Presentation"
        @click="client.changeShow({ scene: 'phones' })"
      />
    </template>
  </section>
</template>

<style scoped>
.trial {
  display: grid;
  grid-template-columns: 16rem minmax(0, 1fr);
  gap: 1.2rem;
}
.code {
  height: 16rem;
  overflow: hidden;
}
.code svg {
  width: 16rem;
}
.address {
  font-size: 1.5rem;
}
.state {
  display: flex;
  align-items: start;
  gap: 0.6rem;
  font-size: 1.15rem;
  line-height: 1.25;
}
.reached {
  padding: 0.8rem;
  border-radius: 0.6rem;
  background: var(--felt-lit);
  font-weight: 600;
}
</style>
