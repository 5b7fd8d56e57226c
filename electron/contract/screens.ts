// The dealer's screens, which the tabs and the native menu both lead to.

export const IN_SESSION = [
  'Table',
  'Guests',
  'Cashier',
  'Prizes',
  'Projector',
  'History',
  'Settings',
  'Safety',
] as const;
export const BETWEEN_SESSIONS = ['Evenings', 'Projector', 'Safety'] as const;

export type Screen = (typeof IN_SESSION | typeof BETWEEN_SESSIONS)[number];
