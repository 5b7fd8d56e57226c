// What every evening has, declared as a feature would declare it.
import { DECISION_FIELDS, DECISION_SUMMARIES } from './decisions.ts';
import type { Feature, Handler } from './feature.ts';
import { groupByGuest, startingChipsDue } from './guests/details.ts';
import { recordPrintedNumbers } from './guests/listing.ts';
import { GUEST_RECORDS } from './guests/records.ts';
import { MEMBER_FIELDS } from './laptops/fields.ts';
import { DEALER_OR_DESK } from './permissions.ts';
import { addRecords } from './received-rows.ts';
import { EDIT_RECORDS } from './records/edits.ts';
import { defineRecord, HAS_NO_TYPED_TEXT, type EveningRecord } from './records/record.ts';

/** A note only makes a line in the history. */
const NOTE_RECORDS = { note: defineRecord({}, HAS_NO_TYPED_TEXT) };

declare module './records/record.ts' {
  interface RecordsByFeature {
    notes: typeof NOTE_RECORDS;
  }
}

/** These records were made from an older version's commands, whose chips have moved already. */
const addOlderRecords: Handler<{ records: readonly EveningRecord[] }> = (_, { records }) => ({
  received: { tables: [], guests: [], rounds: [], commands: [], records },
});

export const core = {
  ownCommands: {
    'add-records': { decide: addRecords },
    'add-older-records': { decide: addOlderRecords },
    print: { from: DEALER_OR_DESK, decide: recordPrintedNumbers },
  },
  records: { ...NOTE_RECORDS, ...GUEST_RECORDS, ...EDIT_RECORDS },
  fields: { ...MEMBER_FIELDS, ...DECISION_FIELDS },
  summaries: DECISION_SUMMARIES,
  typedText: {
    standIns: { doorNote: null, volunteer: 'A volunteer' },
    meanings: { listedAs: 'name', wallName: 'projectorName' },
  },
  chips: {
    movedBy: (record, batch) =>
      record.kind === 'guest' || record.kind === 'duplicate' || record.kind === 'order'
        ? batch.chipsMovedFor(record, startingChipsDue)
        : [],
    due: (books) =>
      [
        ...groupByGuest(
          books.recordsOfKinds(['guest', 'duplicate', 'order']),
          books.evening.guests,
        ).values(),
      ].flatMap((records) => [...startingChipsDue(records).values()]),
  },
} satisfies Feature;
