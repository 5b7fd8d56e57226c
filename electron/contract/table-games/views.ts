// What the games at a table have in common.

export const TABLE_GAMES = ['boxes', 'room-round', 'roulette'] as const;

export type TableGame = (typeof TABLE_GAMES)[number];

/** The time that guests have for a step. The app keeps it, and does not store it. */
export interface ClockView {
  readonly ms: number;
  /** What was left when the view was made. */
  readonly msLeft: number;
  /** When it runs out, by this laptop's time of day; `null` while the dealer holds it. */
  readonly endsAt: number | null;
}
