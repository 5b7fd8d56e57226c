// Where in the top bar each screen of an evening is reached.
import {
  History,
  Network,
  Presentation,
  Settings,
  ShieldCheck,
  Smartphone,
  Trophy,
  UsersRound,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { Screen } from '../../../electron/contract/screens.ts';

export interface MenuScreen {
  readonly name: Screen;
  readonly icon: Component;
  readonly detail: string;
}

export const UNDER_MORE: readonly MenuScreen[] = [
  { name: 'Prizes', icon: Trophy, detail: 'The podium, the raffle and the final' },
  { name: 'History', icon: History, detail: 'Every round, and guests’ statements' },
  { name: 'Settings', icon: Settings, detail: 'The rules, and what is switched on' },
];

export const UNDER_ROOM: readonly MenuScreen[] = [
  { name: 'Staff', icon: UsersRound, detail: 'Give a volunteer’s phone a job' },
  { name: 'Phones', icon: Smartphone, detail: 'Guests who play along' },
  { name: 'Laptops', icon: Network, detail: 'Which are here, and their jobs' },
  { name: 'Projector', icon: Presentation, detail: 'Its display, sound and look' },
  { name: 'Safety', icon: ShieldCheck, detail: 'Backups, and the host’s PIN' },
];

const IN_MENUS = [...UNDER_MORE, ...UNDER_ROOM].map(({ name }) => name);

/** The rest is the work that is done all night, and is one press away. The running order has its own strip. */
export const isTab = (screen: Screen): boolean =>
  screen !== 'Running order' && !IN_MENUS.includes(screen);
