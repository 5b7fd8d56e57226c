// Staff devices joining, being ended and signing off.
import { z } from 'zod';
import { HIGHEST_LAPTOP_NUMBER, MOST_STAFF } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { STAFF_JOBS, staffName, type StaffLabel } from '../../contract/staff/views.ts';
import { withFacts, type Change } from '../../core/change.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Amender, Decider, Handler } from '../../core/feature.ts';
import { kindsOf } from '../../core/kinds.ts';
import { staffAtWork, type StaffDevice } from '../../core/laptops/members.ts';
import { pick } from '../../core/pick.ts';
import { editFact, standingEdits, valueOf } from '../../core/records/edits.ts';
import { defineSummary, summaryText, type SummaryOf } from '../../core/summary.ts';
import { freeLaptopNumber } from '../laptops/index.ts';

const STAFF_WORDS = {
  joined: ' joined',
  ended: ' no longer has a key',
  'signed-off': ' signed off',
};

export const STAFF_SUMMARIES = {
  staff: defineSummary(
    {
      what: z.enum(kindsOf(STAFF_WORDS)),
      volunteer: summaryText.nullable(),
      job: z.enum(STAFF_JOBS),
      number: z.int(),
    },
    (device) => staffName(device) + STAFF_WORDS[device.what],
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    staff: typeof STAFF_SUMMARIES;
  }
}

const labelOf = (device: StaffLabel): StaffLabel => pick(device, 'volunteer', 'job', 'number');

const summaryOf = (device: StaffLabel, what: keyof typeof STAFF_WORDS): SummaryOf<'staff'> => ({
  kind: 'staff',
  what,
  ...labelOf(device),
});

export const admitStaff: Handler<Omit<StaffLabel, 'number'> & { key: string }> = (
  evening,
  { volunteer, job, key },
  context,
) => {
  requireMain(evening, 'Staff join');
  const device = { volunteer, job, number: freeLaptopNumber(evening, context) };
  if (staffAtWork(evening).length >= MOST_STAFF || device.number > HIGHEST_LAPTOP_NUMBER)
    throw new Refused(
      'over-the-limit',
      'The evening has no room for another device. Tell the host.',
    );
  const id = context.world.newId();
  return {
    summary: summaryOf(device, 'joined'),
    facts: [editFact('staff', device, id), editFact('staffKey', key, id)],
  };
};

function requireAtWork(evening: Evening, id: string): StaffDevice {
  requireMain(evening, 'That is done');
  const device = staffAtWork(evening).find((each) => each.id === id);
  if (!device) throw new Refused('not-found', 'That device has no key.');
  return device;
}

/** Its entries and its cash box stay. */
export const endKey: Decider<'end-key'> = (evening, { device }) => ({
  summary: summaryOf(requireAtWork(evening, device), 'ended'),
  facts: [editFact('staffKey', null, device)],
});

export const signOffStaff: Handler<{ device: string }, Change | null> = (evening, { device }) => {
  if (evening.open) throw new Refused('wrong-moment', 'The evening is still open.');
  if (valueOf(evening.edits, 'staffSignedOff', device)) return null;
  return {
    summary: summaryOf(requireAtWork(evening, device), 'signed-off'),
    facts: [editFact('staffSignedOff', true, device)],
  };
};

/** Staff go back to work when the evening is reopened, and must sign off again. */
export const withStaffBackAtWork: Amender = (evening, change) =>
  change.open && !change.received && (change.main ?? evening.main ?? evening.ownLaptop.number === 1)
    ? withFacts(
        change,
        standingEdits(evening.edits, 'staffSignedOff').flatMap(({ item, value }) =>
          value ? editFact('staffSignedOff', false, item) : [],
        ),
      )
    : change;

/** After a trial run, those who are at work stay so. */
export const keepStaff = (trial: Evening): Change => ({
  facts: staffAtWork(trial).flatMap((device) => [
    editFact('staff', labelOf(device), device.id),
    editFact('staffKey', device.key, device.id),
  ]),
});
