// Where a final table stands, worked out from nothing but the stacks after each hand.

export const EXTRA_HANDS = 3;

/** Each list has an item for every seat, in the order of the boxes. */
export interface FinalStanding {
  readonly played: number;
  readonly chips: readonly number[];
  /** Still in: with chips, and in a play-off, level for first. */
  readonly alive: readonly boolean[];
  /** The seat that bets first and is dealt to first in the next hand. */
  readonly button: number;
  readonly over: boolean;
  /** Lasting longer beats having more chips. A tie shares its place. */
  readonly places: readonly number[];
  /** The hand that put each seat out, if one did. */
  readonly outIn: readonly (number | null)[];
}

/** `stacks` begins with what everyone started with. */
export function standingAfter(
  hands: number,
  stacks: readonly (readonly number[])[],
): FinalStanding {
  const [opening = [], ...after] = stacks;
  /** The hand that put each seat out. */
  let lasted = opening.map(() => Infinity);
  let [chips, button, over] = [opening, 0, false];

  for (const [before, now] of after.entries()) {
    const hand = before + 1;
    const isIn = (seat: number): boolean => lasted[seat] === Infinity;
    const lead = Math.max(...now.filter((_, seat) => isIn(seat)));
    const falls = (stack: number): boolean => stack < lead && (stack === 0 || hand >= hands);
    lasted = now.map((stack, seat) => (isIn(seat) && falls(stack) ? hand : (lasted[seat] ?? 0)));
    chips = now;
    over =
      lead === 0 || hand >= hands + EXTRA_HANDS || now.filter((_, seat) => isIn(seat)).length === 1;
    do button = (button + 1) % now.length;
    while (!isIn(button));
  }

  const seats = chips.map((stack, seat) => ({ stack, hand: lasted[seat] ?? 0 }));
  return {
    played: after.length,
    chips,
    alive: seats.map(({ hand }) => hand === Infinity),
    outIn: seats.map(({ hand }) => (hand === Infinity ? null : hand)),
    button,
    over,
    places: seats.map(
      (seat) =>
        1 +
        seats.filter(
          ({ hand, stack }) => hand > seat.hand || (hand === seat.hand && stack > seat.stack),
        ).length,
    ),
  };
}
