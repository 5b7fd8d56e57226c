import fc from 'fast-check';
import { expect } from 'vitest';
import { editsWith, NO_EDITS, rivalsOf } from '../../electron/core/records/edits.ts';
import { applyEdits, editsBetween } from '../../electron/core/records/field-changes.ts';
import { CAUSE_FIELDS } from '../../electron/features/donations/cause-fields.ts';
import { forAll } from '../support/arbitraries.ts';
import { sampled } from '../support/samples.ts';

const NAMES = ['Acme', 'Globex', 'Harrow', 'Larch', 'Initech', 'Umbrella'];
const BLANK = { sponsors: [], goal: null };
const anyFields = fc.record({
  sponsors: fc.shuffledSubarray(NAMES),
  goal: fc.option(fc.integer({ min: 1, max: 9 })),
});
const anyChanges = fc.array(anyFields, { minLength: 1, maxLength: 5 });

/** The records of a laptop that starts from some, and takes its fields through these states. */
function changedAt(laptop, start, states) {
  const records = [...start];
  for (const state of states) {
    const edits = editsWith(NO_EDITS, records);
    for (const fact of editsBetween(
      CAUSE_FIELDS,
      applyEdits(CAUSE_FIELDS, BLANK, edits),
      state,
      edits,
    ))
      records.push({
        ...fact,
        id: `${laptop} ${records.length}`,
        after: rivalsOf(edits, fact.field, fact.item).map(({ id }) => id),
      });
  }
  return records;
}

const fieldsFrom = (records) => applyEdits(CAUSE_FIELDS, BLANK, editsWith(NO_EDITS, records));

sampled(
  'edits alone give back the fields that they were made from, with each list in its order',
  { small: 100, full: 3000 },
  (cases) => {
    forAll(cases, anyChanges, (states) => {
      expect(fieldsFrom(changedAt('hub', [], states))).toEqual(states.at(-1));
    });
  },
);

sampled(
  'two laptops’ edits come to the same in any order, and keep what only one of them changed',
  { small: 100, full: 3000 },
  (cases) => {
    forAll(cases, fc.tuple(anyFields, anyFields, anyFields), ([start, ours, theirs]) => {
      const shared = changedAt('start', [], [start]);
      const [atHub, atDesk] = [
        changedAt('hub', shared, [ours]),
        changedAt('desk', shared, [theirs]),
      ].map((it) => it.slice(shared.length));
      const met = fieldsFrom([...shared, ...atHub, ...atDesk]);
      expect(fieldsFrom([...atDesk, ...atHub, ...shared].toReversed())).toEqual(met);

      expect([ours.goal, theirs.goal]).toContain(met.goal);
      if (ours.goal === start.goal) expect(met.goal).toBe(theirs.goal);
      const either = [...ours.sponsors, ...theirs.sponsors];
      const added = either.filter((name) => !start.sponsors.includes(name));
      const keptByBoth = ours.sponsors.filter((name) => theirs.sponsors.includes(name));
      expect(met.sponsors).toEqual(expect.arrayContaining([...added, ...keptByBoth]));
      expect(either).toEqual(expect.arrayContaining(met.sponsors));
    });
  },
);
