import { Network } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { useClient } from '../client.ts';
import { cureOnScreen } from '../controls/cure-buttons.ts';
import type { Feature } from '../feature.ts';
import { useScreen } from '../stores/screen.ts';

export const laptops = {
  isOn: ({ live }) => live !== null,
  roomSwitch: {
    icon: Network,
    title: 'More laptops',
    detail:
      'Further tables, a door, a cashier, a croupier or a screen, all live on one router’s Wi-Fi.',
    async turn(on) {
      if (!on) return (await import('./switch-off.ts')).askToSwitchOff();
      await useClient().send({ type: 'more-laptops', on });
      if (useClient().evening?.live) useScreen().go('Laptops');
    },
  },
  screen: { name: 'Laptops', component: defineAsyncComponent(() => import('./LaptopsScreen.vue')) },
  cures: { laptops: cureOnScreen('See the laptops', 'Laptops') },
} satisfies Feature;
