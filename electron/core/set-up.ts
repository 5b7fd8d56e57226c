// The edits that a command makes to the set-up, and the set-up as the edits then have it.
import { withParts, type Change } from './change.ts';
import type { Evening, Parts } from './evening.ts';
import type { Features, SetUp } from './feature.ts';
import { isStartingLive } from './laptops/live.ts';
import { asImplied, differ, type EditFact } from './records/edits.ts';
import { applyEdits, editsBetween, editsLacking } from './records/field-changes.ts';

const isChanged = ({ parts }: SetUp, before: Evening, after: Evening): boolean =>
  parts.some((part) => before[part] !== after[part]);

/** Finds the edits by comparing the set-up before a change and after it. */
export function setUpEdits({ all, fields }: Features, before: Evening, change: Change): EditFact[] {
  const after = withParts(before, change);
  // A laptop that joins has only the records to go by.
  const isStarting = isStartingLive(before, after);
  const edits = all.flatMap(({ setUp }) => {
    if (!setUp || !(isStarting || isChanged(setUp, before, after))) return [];
    const now = setUp.toFields(after);
    return isStarting
      ? editsLacking(fields, now, after.edits)
      : editsBetween(fields, setUp.toFields(before), now, after.edits);
  });
  return isStarting || change.isSetUpImplied ? edits.map(asImplied) : edits;
}

/** Gives only the parts that the edits change, so that the rest stay the same objects. */
export function editedParts(
  { all, fields }: Features,
  before: Evening,
  after: Evening,
): Partial<Parts> {
  const parts = all.flatMap(({ setUp }) =>
    setUp && (after.edits !== before.edits || isChanged(setUp, before, after))
      ? Object.entries(
          setUp.fromFields(applyEdits(fields, setUp.toFields(after), after.edits), after),
        )
      : [],
  );
  return Object.fromEntries(parts.filter(([part, now]) => differ(after[part as keyof Parts], now)));
}
