// Turns a command into all that is to be stored of it. Nothing here changes anything.
import { withFacts, withParts, type Change, type FiledCommand, type Rows } from '../core/change.ts';
import type { Evening } from '../core/evening.ts';
import type { AnyCommand, Context, Features } from '../core/feature.ts';
import { hubOf, laptopNumbers } from '../core/laptops/members.ts';
import { rowsFor } from '../core/own-rows.ts';
import { editsWith } from '../core/records/edits.ts';
import { editedParts, setUpEdits } from '../core/set-up.ts';
import type { Commit } from './store.ts';

/** What a command would change, or a thrown refusal. `null` is nothing to do. */
export function decideCommand(
  evening: Evening,
  command: AnyCommand,
  context: Context,
): Change | null {
  const { features } = context;
  const decided = features.commands[command.type]?.decide(evening, command as never, context);
  if (!decided) return null;
  const change = features.all.reduce(
    (sofar, { amend }) => amend?.(evening, sofar, command, context) ?? sofar,
    decided,
  );
  return change.received ? change : withFacts(change, setUpEdits(features, evening, change));
}

/** The app's own commands carry whole files, and pictures are stored apart. */
const storedPartOf = (command: AnyCommand, features: Features): FiledCommand['command'] => ({
  ...(!features.isOwnCommand(command) &&
    !features.commands[command.type]?.isUnstored &&
    Object.fromEntries(
      Object.entries(command).filter(([, value]) => !(value instanceof Uint8Array)),
    )),
  id: command.id,
  type: command.type,
});

/** Gives the evening with a change's parts and all that follows from its rows. The guests are updated after the commit. */
function eveningAfter(
  before: Evening,
  change: Change,
  rows: Rows,
  { features, records }: Context,
): Evening {
  let after = {
    ...withParts(before, change),
    edits: editsWith(before.edits, rows.records, features.fields),
  };
  for (const { derived } of rows.records.length > 0 ? features.all : [])
    after = { ...after, ...derived?.update(after, rows, records) };
  const isHubKnown = after.edits !== before.edits && after.live && after.edits.has('hub');
  return {
    ...after,
    ...editedParts(features, before, after),
    ...(isHubKnown && { main: hubOf(after).laptop === after.ownLaptop.id }),
  };
}

export function commitOf(
  before: Evening,
  command: AnyCommand,
  change: Change,
  context: Context,
): Commit {
  const at = context.world.now();
  const rows =
    change.received ??
    rowsFor(before, change, command.id, storedPartOf(command, context.features), at, context);
  const after = eveningAfter(before, change, rows, context);
  // Two laptops can prove to have taken one number, and one of them is then given another.
  const mayBeRenumbered =
    rows.tables.length > 0 ||
    ['laptop', 'staff'].some((field) => after.edits.get(field) !== before.edits.get(field));
  const numbers = mayBeRenumbered ? laptopNumbers(after) : new Map<string, number>();
  const { id, number: was } = after.ownLaptop;
  const number = numbers.get(id) ?? was;
  return {
    before,
    after: number === was ? after : { ...after, ownLaptop: { id, number } },
    at,
    rows: {
      ...rows,
      tables: [...rows.tables, ...[...numbers].map(([id, number]) => ({ id, number }))],
    },
    logos: change.logos ?? [],
  };
}
