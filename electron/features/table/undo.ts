import { Refused } from '../../contract/refusal.ts';
import { reversalOf, type Movement } from '../../core/ledger.ts';
import { changeStake } from '../../core/stakes.ts';
import { withCardsPutBack } from '../../games/blackjack/shoe.ts';
import { withStatus, type PlayedRound } from './dealt-round.ts';
import type { Play, TableChange, TableDecider } from './play.ts';
import type { TableAction } from './summaries.ts';
import {
  allStakesOn,
  snapshotOf,
  stakesOn,
  withoutGuests,
  type Table,
  type UndoStep,
} from './table.ts';

/** Makes a change one that Undo can take back. */
export function withUndoStep(
  before: Table,
  summary: TableAction,
  change: TableChange,
  dequeued: UndoStep['dequeued'] = [],
): TableChange {
  const { table, drawn = [], movements = [] } = change;
  const step = { summary, before: snapshotOf(before), drawn, movements, dequeued };
  return { ...change, table: { ...table, undoSteps: [...before.undoSteps, step] } };
}

/** Undo never brings back a guest who has cashed out, and passes over a step that was only theirs. */
export function nextUndo({ table, guests }: Play): { step: UndoStep; place: number } | undefined {
  const hasLeft = (guest: string): boolean => guests.get(guest).presence === 'cashed-out';
  const now = JSON.stringify(snapshotOf(withoutGuests(table, hasLeft)));
  for (let place = table.undoSteps.length - 1; place >= 0; place--) {
    const step = table.undoSteps[place] as UndoStep;
    const before = withoutGuests(step.before, hasLeft);
    if (JSON.stringify(snapshotOf(before)) !== now) return { step: { ...step, before }, place };
  }
  return undefined;
}

/** How going back from one table to another leaves the record of the round concerned. */
function recordAfterUndo(
  now: Table,
  { summary, before, movements }: UndoStep,
): PlayedRound | undefined {
  // An older step has only its chips to show that it was a void, and a room round's chips are in no step.
  const wasVoid =
    (typeof summary === 'object' && summary.kind === 'void-round') ||
    movements.some(({ kind }) => kind === 'reversal');
  // Finished cards that were only swept away come back as they were.
  const wasSwept = before.round?.results && !wasVoid;
  if (before.round) return wasSwept ? undefined : withStatus(before.round);
  return now.round ? { ...now.round, results: null, status: 'taken-back' } : undefined;
}

/** The step's own in reverse, and then whatever a cash-out has since left over or short on the felt. */
function movementsBack({ table, guests }: Play, { before, movements }: UndoStep): Movement[] {
  const reversed = reversalOf(movements);
  // With the stakes of `before` handed back, every felt would be bare.
  const bare = guests.after([...reversed, ...allStakesOn({ ...table, ...before })]);
  const concerned = new Set([
    ...bare.keys(),
    ...stakesOn(table).map((it) => guests.idOf(it.guest)),
  ]);
  const corrections = [...concerned].flatMap((guest) => {
    const { felt } = bare.get(guest) ?? guests.get(guest).balances;
    return changeStake(guest, felt, 0);
  });
  return [...reversed, ...corrections];
}

function queueAfterUndo({ queue }: Play, { dequeued }: UndoStep): Play['queue'] {
  return dequeued.reduce(
    (sofar, { place, ...waiting }) =>
      sofar.some(({ guest }) => guest === waiting.guest)
        ? sofar
        : sofar.toSpliced(place, 0, waiting),
    queue,
  );
}

export const undo: TableDecider<'undo'> = (play) => {
  const { table } = play;
  const next = nextUndo(play);
  if (!next)
    throw new Refused('wrong-moment', 'There is nothing to undo: Undo stops at the latest deal.');
  const { step, place } = next;
  return {
    summary: { kind: 'undo', of: step.summary },
    table: {
      ...table,
      ...step.before,
      shoe: withCardsPutBack(table.shoe, step.drawn),
      undoSteps: table.undoSteps.slice(0, place),
    },
    queue: queueAfterUndo(play, step),
    round: recordAfterUndo(table, step),
    movements: movementsBack(play, step),
    events: ['undone'],
  };
};
