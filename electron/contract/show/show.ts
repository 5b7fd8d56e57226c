// What the room is shown, and how it is dressed. It is kept with the evening.
import type { Switches } from '../screens.ts';
import type { Chip } from './chip-sets.ts';

const ORDINARY_NAMES = {
  welcome: 'Welcome',
  table: 'Table',
  leaderboard: 'Leaderboard',
  'how-to-play': 'How to play',
  strategy: 'Best play',
  break: 'Break',
  blank: 'Blank',
  raised: 'Total raised',
  phones: 'Play along',
};

export const SCENE_NAMES = {
  ...ORDINARY_NAMES,
  // The projector is sent to these by the running order, and from the Prizes screen.
  counting: 'Counting',
  finalists: 'Finalists',
  champion: 'Champion',
  'prize-giving': 'Prize-giving',
  podium: 'Podium',
  'team-podium': 'Team podium',
  raffle: 'Raffle',
  award: 'Award',
  thanks: 'Thanks',
};

export const SCENES = Object.keys(ORDINARY_NAMES) as readonly Scene[];
/** Gives the scenes that the host is offered, in the order of their function keys. */
export const scenesFor = ({ raisesMoney, phones }: Switches): readonly Scene[] =>
  SCENES.filter((scene) => (raisesMoney || scene !== 'raised') && (phones || scene !== 'phones'));
export const HINTS = ['nobody', 'dealer', 'everyone'] as const;
export const FELTS = ['green', 'blue', 'plum', 'charcoal'] as const;

export type Scene = keyof typeof ORDINARY_NAMES;
export type FeltColour = (typeof FELTS)[number];

/** A logo's pixels are stored apart, so that they do not travel with every view. */
export interface Logo {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** The logo must be set against this to be seen. */
  readonly backing: 'light' | 'dark';
}

export const LOGOS_ADDRESS = 'app://seven-boxes/logos/';

export interface Show {
  readonly scene: keyof typeof SCENE_NAMES;
  readonly felt: FeltColour;
  /** The top guests are listed beside the table. */
  readonly leaders: boolean;
  /** "Chips have no cash value". */
  readonly smallPrint: boolean;
  /** Who is told the best move for the hand in play. */
  readonly hints: (typeof HINTS)[number];
  /** The projector has the chances of busting, and of winning by standing. */
  readonly chances: boolean;
  readonly breakMessage: string;
  readonly logo: Logo | null;
  readonly sponsors: readonly Logo[];
  /** The lowest chip comes first. */
  readonly chips: readonly Chip[];
}
