// The edits that a command at this laptop makes, found by comparing the evening before it and after.
import type { Change } from '../change.ts';
import { causeEdits } from '../donations/cause-fields.ts';
import type { Evening } from '../evening.ts';
import { tableEdits } from '../live/holds.ts';
import { isStartingLive } from '../live/live.ts';
import { finalEdits } from '../live/moving-final.ts';
import { patched } from '../patch.ts';
import { pick } from '../pick.ts';
import { editsBetween, editsLacking } from './differences.ts';
import { implied, type EditFact } from './edits.ts';
import { isSetUpChanged, setUpFields } from './set-up.ts';

function setUpEdits(before: Evening, after: Evening, type: string): EditFact[] {
  // A laptop that joins has only the records to go by.
  if (isStartingLive(before, after))
    return editsLacking(setUpFields(after), after.edits).map(implied);
  if (!isSetUpChanged(before, after)) return [];
  const made = editsBetween(setUpFields(before), setUpFields(after), after.edits);
  return type === 'donate' ? made.map(implied) : made;
}

export function withEdits(before: Evening, type: string, change: Change): Change {
  if (change.received) return change;
  const { facts = [], cause } = change;
  const evening = patched(
    before,
    pick(
      change,
      'table',
      'ownLaptop',
      'show',
      'settings',
      'prizes',
      'order',
      'queue',
      'live',
      'main',
    ),
  );
  // A copied evening has its cause before it has any record of it.
  const recorded = type === 'start-session' ? null : before.donations.cause;
  const found = [
    ...setUpEdits(before, evening, type),
    ...(cause ? causeEdits(recorded, cause, evening.edits) : []),
    ...(evening.live ? [...tableEdits(evening, facts), ...finalEdits(before, evening, type)] : []),
  ];
  return found.length > 0 ? { ...change, facts: [...facts, ...found] } : change;
}
