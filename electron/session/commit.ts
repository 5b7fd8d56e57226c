import type { Change, Evening, World } from './evening.ts';
import type { Commit, Deed } from './store.ts';

/** What is to be stored of a change, with the evening as it will then stand. */
export function commitOf(
  before: Evening,
  command: Deed,
  change: Change,
  world: World,
): Commit & { readonly evening: Evening } {
  const {
    summary,
    noted = false,
    guests = [],
    round,
    movements = [],
    finalMovements,
    events = [],
    ...changed
  } = change;
  const evening = { ...before, ...changed, turn: before.turn + Number('turn' in command) };
  return {
    command,
    at: world.now(),
    summary,
    // The table voids a round by itself if the cards run out.
    noted: noted || events.includes('voided'),
    evening,
    undoStepsKept: evening.undoSteps.filter((step, at) => step === before.undoSteps[at]).length,
    finale: before.open ? changed.finale : evening.finale,
    guests,
    entries: [
      ...movements.map((each) => ({ ...each, final: null })),
      ...(finalMovements?.movements.map((each) => ({ ...each, final: finalMovements.final })) ??
        []),
    ].map((each) => ({ ...each, id: world.newId() })),
    round,
  };
}
