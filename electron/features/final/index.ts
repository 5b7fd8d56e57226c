// A final table: the leaders play a few hands with equal chips, in a book of their own.
import { counted, figure } from '../../contract/figures.ts';
import { withFacts, withParts } from '../../core/change.ts';
import { fieldDecisions, type FieldWordings } from '../../core/decisions.ts';
import type { Feature } from '../../core/feature.ts';
import { inBook } from '../../core/ledger.ts';
import { DEALER } from '../../core/permissions.ts';
import { dropFinal, endFinal, startFinal } from './commands.ts';
import { finalLineUp } from './line-up.ts';
import { FINAL_FIELDS, FINAL_RECORDS, FINAL_SUMMARIES } from './records.ts';
import { openingChips } from './seats.ts';
import { finalEdits, followFinal, requireNoFinalDue, requireNoRivalHands } from './take-over.ts';

const WORDINGS: FieldWordings = {
  finalTable: {
    title: 'The final was played at two laptops',
    none: 'It is over',
    words({ stacks }) {
      const chips = stacks.at(-1)?.map((stack) => figure(stack));
      return `After ${counted(stacks.length - 1, 'hand')}: ${chips?.join(', ')}`;
    },
  },
};

export const final = {
  commands: {
    'start-final': { from: DEALER, pin: 'prizes', decide: startFinal },
    'end-final': { from: DEALER, decide: endFinal },
    'drop-final': { from: DEALER, pin: 'once', decide: dropFinal },
  },
  ownCommands: { 'follow-final': { decide: followFinal } },
  questions: {
    'final-line-up': {
      from: DEALER,
      dependsOn: ['guests', 'chips', 'prizes'],
      answer: finalLineUp,
    },
  },
  records: FINAL_RECORDS,
  fields: FINAL_FIELDS,
  summaries: FINAL_SUMMARIES,
  decisions: (evening) => fieldDecisions(evening, 'prize', WORDINGS),
  chips: {
    movedBy: (record) =>
      record.kind === 'line-up' ? inBook(record.final, openingChips(record.stacks)) : [],
  },
  amend(evening, change, { type }) {
    if (type === 'open-podium') requireNoFinalDue(evening);
    if (change.received) requireNoRivalHands(evening, change.received.records);
    if (change.received || type === 'follow-final') return change;
    return withFacts(change, finalEdits(evening, withParts(evening, change)));
  },
} satisfies Feature;

// What later features may use.
export { leaveTheFinal } from './seats.ts';
export { requireNoRivalHands } from './take-over.ts';
