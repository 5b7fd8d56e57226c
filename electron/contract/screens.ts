// The dealer's screens, which the tabs and the native menu both lead to.

const DURING_AN_EVENING = [
  'Table',
  'Door',
  'Guests',
  'Cashier',
  'Donations',
  'Prizes',
  'Projector',
  'History',
  'Settings',
  'Safety',
  'Running order',
] as const;
export const BETWEEN_EVENINGS = ['Evenings', 'Projector', 'Safety'] as const;

export type Screen = (typeof DURING_AN_EVENING | typeof BETWEEN_EVENINGS)[number];

export const screensFor = (raisesMoney: boolean): readonly Screen[] =>
  DURING_AN_EVENING.filter((screen) => raisesMoney || screen !== 'Donations');

/** The key of its shortcut, which no switch changes. */
export const shortcutOf = (screen: Screen, inAnEvening: boolean): string => {
  const place = (inAnEvening ? screensFor(false) : [...BETWEEN_EVENINGS]).indexOf(screen);
  return place < 0 ? 'D' : String((place + 1) % 10);
};
