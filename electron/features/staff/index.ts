// Volunteers on their own phones. Each feature says which of its commands are a job's own work.
import type { Feature } from '../../core/feature.ts';
import { ANY_STAFFS_WORK, DEALER } from '../../core/permissions.ts';
import {
  admitStaff,
  endKey,
  keepStaff,
  signOffStaff,
  STAFF_SUMMARIES,
  withStaffBackAtWork,
} from './devices.ts';
import { entriesOfStaff } from './entries.ts';
import { findForStaff, guestForStaff } from './guests.ts';
import { reconcileRepeat } from './repeats.ts';

const FINDING = { from: [], ownWorkOf: ANY_STAFFS_WORK, dependsOn: ['guests', 'chips'] } as const;

export const staff = {
  commands: { 'end-key': { from: DEALER, pin: 'laptops', decide: endKey } },
  ownCommands: {
    'admit-staff': { decide: admitStaff },
    'sign-off-staff': { decide: signOffStaff },
    'reconcile-repeat': { decide: reconcileRepeat },
  },
  questions: {
    'staff-search': { ...FINDING, answer: findForStaff },
    'staff-guest': { ...FINDING, answer: guestForStaff },
    'staff-entries': { from: DEALER, dependsOn: ['history'], answer: entriesOfStaff },
  },
  summaries: STAFF_SUMMARIES,
  typedText: { standIns: { volunteer: null } },
  amend: withStaffBackAtWork,
  trial: { keep: keepStaff },
} satisfies Feature;
