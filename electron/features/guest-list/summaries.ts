import { z } from 'zod';
import { counted, figure, listWords } from '../../contract/figures.ts';
import { teamWords } from '../../contract/guests/team-words.ts';
import { DETAILS } from '../../core/guests/records.ts';
import { defineSummary, nameWithNumber, summaryText } from '../../core/summary.ts';

const [guest, count] = [z.uuid(), z.int()];
const choice = z.object({
  subject: z.enum(['cashier', ...DETAILS]),
  value: count.or(summaryText).nullable(),
});

type Choice = z.output<typeof choice>;

export const SUBJECT_WORDS: Record<Choice['subject'], string> = {
  cashier: 'final count',
  name: 'name',
  team: 'team',
  projectorName: 'name on the projector',
  role: 'part in the prizes',
  doorNote: 'note for the door',
};

export function choiceWords({ subject, value }: Choice): string {
  if (typeof value === 'number') return counted(value, 'chip');
  if (subject === 'role') return value === 'staff' ? 'Staff' : value ? 'Not confirmed' : 'A guest';
  if (subject === 'doorNote') return value ?? 'No note';
  if (value === '') return 'Only their number';
  return value ?? (subject === 'team' ? 'No team' : 'Their name');
}

export const GUEST_LIST_SUMMARIES = {
  import: defineSummary(
    { guests: count, changed: count, removed: count },
    ({ guests, changed, removed }) =>
      `A list was imported, ${listWords([`adding ${counted(guests, 'guest')}`, ...(changed > 0 ? [`making ${counted(changed, 'change')}`] : []), ...(removed > 0 ? [`removing ${figure(removed)}`] : [])])}`,
  ),
  /** `staying` counts the imported guests who had arrived. */
  'take-back-import': defineSummary(
    { command: z.uuid(), staying: count },
    ({ staying }) =>
      `An import was taken back${staying > 0 ? `, but for ${counted(staying, 'guest')} who had arrived` : ''}`,
  ),
  'remove-guests': defineSummary(
    { guest, others: count },
    ({ others }, { name }) =>
      `${name} ${others > 0 ? `and ${counted(others, 'other guest')} were` : 'was'} removed from the list`,
  ),
  'edit-guest': defineSummary({ guest }, (_, { name }) => `${name}’s details were changed`),
  rename: defineSummary(
    { guest, from: summaryText, to: summaryText },
    ({ from, to }) => `${from} was renamed ${to}`,
  ),
  'rename-team': defineSummary(
    { team: summaryText, name: summaryText },
    ({ team, name }) => `${teamWords(team)} was renamed ${teamWords(name)}`,
  ),
  'mark-guest': defineSummary(
    { guest, here: z.boolean() },
    ({ here }, { name }) => `${name} was marked as ${here ? 'here' : 'not here'}`,
  ),
  'merge-guests': defineSummary(
    { guest, duplicate: guest },
    (merge, { row }) =>
      `${nameWithNumber(row(merge.duplicate))} was merged into ${nameWithNumber(row(merge.guest))}, and the second starting chips given back`,
  ),
  choose: defineSummary(
    { guest, ...choice.shape },
    (chosen, { name }) =>
      `The host settled ${name}’s ${SUBJECT_WORDS[chosen.subject]}` +
      (chosen.subject === 'doorNote' ? '' : `: ${choiceWords(chosen)}`),
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    guestList: typeof GUEST_LIST_SUMMARIES;
  }
}
