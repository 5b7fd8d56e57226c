// The dealer's screens, which the top bar and the native menu both lead to.
import type { Job, LiveView } from './laptops/views.ts';

const DURING_AN_EVENING = [
  'Table',
  'Door',
  'Guests',
  'Cashier',
  'Croupier',
  'Donations',
  'Prizes',
  'Projector',
  'History',
  'Settings',
  'Safety',
  'Running order',
  'Laptops',
  'Phones',
  'Staff',
] as const;
export const BETWEEN_EVENINGS = ['Evenings', 'Projector', 'Safety'] as const;

export type Screen = (typeof DURING_AN_EVENING | typeof BETWEEN_EVENINGS)[number];

const FOR_A_JOB: Partial<Record<Job, readonly Screen[]>> = {
  door: ['Door', 'Projector', 'Laptops'],
  croupier: ['Croupier', 'Projector', 'Laptops'],
  desk: ['Door', 'Guests', 'Cashier', 'Donations', 'Projector', 'Laptops'],
  screen: ['Projector', 'Laptops'],
};

export interface Switches {
  readonly raisesMoney: boolean;
  readonly phones: boolean;
  readonly roulette: boolean;
  readonly live: LiveView | null;
}

/** The hub has every screen, whatever its job. */
export function screensFor({ raisesMoney, phones, live }: Switches): readonly Screen[] {
  const isOn: Partial<Record<Screen, boolean>> = {
    Croupier: Boolean(live?.hub) && live?.job === 'croupier',
    Donations: raisesMoney,
    Laptops: live !== null,
    Phones: phones && !live?.hub,
    Staff: !live?.hub,
    'Running order': !live?.hub,
  };
  const all = (live?.hub && FOR_A_JOB[live.job]) || DURING_AN_EVENING;
  return all.filter((screen) => isOn[screen] ?? true);
}

const LETTERS: Partial<Record<Screen, string>> = {
  Croupier: 'K',
  Donations: 'D',
  Laptops: 'L',
  Phones: 'P',
  Staff: 'S',
};

/** Gives the key of a screen's shortcut, which no switch changes. */
export function shortcutOf(screen: Screen, inAnEvening: boolean): string {
  const numbered = inAnEvening
    ? DURING_AN_EVENING.filter((name) => !LETTERS[name])
    : BETWEEN_EVENINGS;
  return LETTERS[screen] ?? String(((numbered as readonly Screen[]).indexOf(screen) + 1) % 10);
}

export const NO_SWITCHES: Switches = {
  raisesMoney: false,
  phones: false,
  roulette: false,
  live: null,
};
