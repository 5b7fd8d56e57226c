export interface Ranked<Entrant> {
  readonly entrant: Entrant;
  readonly rank: number;
  readonly score: number;
}

/** Highest first. A tie shares a rank and keeps its order, and the next is skipped: 1, 1, 3. */
export function rankByScore<Entrant>(
  entrants: readonly Entrant[],
  scoring: (entrant: Entrant) => number,
): Ranked<Entrant>[] {
  let rank = 0;
  return entrants
    .map((entrant) => ({ entrant, score: scoring(entrant) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entrant, score }, place, all) => {
      if (score !== all[place - 1]?.score) rank = place + 1;
      return { entrant, rank, score };
    });
}
