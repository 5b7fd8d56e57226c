/** One guest's chips. Starting chips, top-ups, adjustments and blackjack net add up to final chips. */
export interface Standing {
  readonly id: string;
  /** By final chips; a tie shares its rank. */
  readonly rank: number;
  readonly number: number;
  readonly name: string;
  readonly startingChips: number;
  readonly topUps: number;
  readonly adjustments: number;
  readonly blackjackNet: number;
  /** Stakes still on the felt count as the guest's. */
  readonly finalChips: number;
  readonly netGain: number;
  /** `null` if the record of them is damaged. The chips are from memory, and still right. */
  readonly handsPlayed: number | null;
}

export interface FoundGuests {
  readonly guests: readonly Standing[];
  /** How many match, before the limit. */
  readonly matching: number;
  readonly total: number;
  /**
   * The first is safe to seat unasked: found by number, or by the start of a name and not seated yet.
   * A walk-in called Sam must not be given Samantha's chips, nor Ann Joanna's.
   */
  readonly likely: boolean;
}
