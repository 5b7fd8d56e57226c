// What the room is shown, and how it is dressed. It is kept with the session.
export const SCENES = ['welcome', 'table', 'leaderboard', 'how-to-play', 'break', 'blank'] as const;
export const FELTS = ['green', 'blue', 'plum', 'charcoal'] as const;

export type Scene = (typeof SCENES)[number];
export type FeltColour = (typeof FELTS)[number];

export interface Show {
  readonly scene: Scene;
  readonly felt: FeltColour;
  /** The top guests are listed beside the table. */
  readonly leaders: boolean;
  /** "Chips have no cash value". */
  readonly smallPrint: boolean;
  readonly breakMessage: string;
}
