// The running order of an evening.

export const STAGE_NAMES = {
  ready: 'Get ready',
  doors: 'Doors',
  play: 'Play',
  'last-hands': 'Last hands',
  count: 'Count the chips',
  raffle: 'Raffle',
  final: 'Final',
  prizes: 'Prizes',
  goodnight: 'Goodnight',
};

export type Stage = keyof typeof STAGE_NAMES;

export const STAGES = Object.keys(STAGE_NAMES) as readonly Stage[];

/** An evening has these stages only once the host asks for them, or does something that belongs to them. */
export const EXTRA_STAGES = ['doors', 'count', 'final'] as const;

export type ExtraStage = (typeof EXTRA_STAGES)[number];
