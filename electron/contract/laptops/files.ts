// Evenings that are played on more than one laptop.

export const EVENING_FILE_ENDING = 'sevenboxes';

/** What a file holds, for the host to decide how to open it. */
export interface FileSummary {
  readonly evening: string;
  /** What this laptop has erased of that evening. */
  readonly erased: 'names' | 'evening' | null;
  readonly title: string;
  readonly table: number;
  /** Only the main laptop's file can start a further table. */
  readonly isMain: boolean;
  /** The numbers that other laptops have. */
  readonly taken: readonly number[];
  readonly savedAt: number;
  readonly guests: number;
  readonly rounds: number;
  readonly midHand: boolean;
  /** Rounds and cashier's entries of this evening that this laptop has and the file has not. */
  readonly wouldLose: number;
}

export interface TableLine {
  readonly number: number;
  readonly own: boolean;
  readonly rounds: number;
  /** Another table's latest command that this laptop knows of. */
  readonly lastAt: number | null;
}
