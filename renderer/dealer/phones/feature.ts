import { Smartphone } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { cureOnScreen } from '../controls/cure-buttons.ts';
import type { Feature } from '../feature.ts';

export const phones = {
  isOn: (evening) => evening.phones !== null,
  roomSwitch: {
    icon: Smartphone,
    title: 'Guests’ phones',
    detail:
      'The whole room plays every hand, for points or with their own chips. They scan a code, and install nothing.',
    choice: defineAsyncComponent(() => import('./ModeChoice.vue')),
  },
  screen: { name: 'Phones', component: defineAsyncComponent(() => import('./PhonesScreen.vue')) },
  cures: { phones: cureOnScreen('See the names', 'Phones') },
} satisfies Feature;
