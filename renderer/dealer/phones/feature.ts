import { Smartphone } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { useClient } from '../client.ts';
import type { Feature } from '../feature.ts';
import { useScreen } from '../stores/screen.ts';

export const phones = {
  isOn: (evening) => evening.phones !== null,
  roomSwitch: {
    icon: Smartphone,
    title: 'Guests’ phones',
    detail:
      'The whole room backs a box and votes on every hand, for points. They scan a code, and install nothing.',
    async turn(on) {
      await useClient().send({ type: 'change-phones', phones: { on } });
      if (on && useClient().evening?.phones) useScreen().go('Phones');
    },
  },
  screen: { name: 'Phones', component: defineAsyncComponent(() => import('./PhonesScreen.vue')) },
} satisfies Feature;
