// An evening on several laptops, live or by file: who they are, which holds each guest, and what they must settle.

import { Refused } from '../../contract/refusal.ts';
import { withFacts, withParts } from '../../core/change.ts';
import { isMain } from '../../core/evening.ts';
import type { Feature } from '../../core/feature.ts';
import { ANY_LAPTOP, DEALER, DEALER_OR_DESK } from '../../core/permissions.ts';
import { followHub, withCalls } from './hub-calls.ts';
import { chooseAnswer, listDecisions } from './decisions.ts';
import { joinLive, keepMembership, openFile } from './handed-evening.ts';
import { passHolds, reclaimGuests, takeOver } from './hold-transfers.ts';
import { holdsOnNewGuests } from './holds.ts';
import {
  admitLaptop,
  becomeNewLaptop,
  learnAddress,
  learnOfRemoval,
  noteFileSaved,
  removeLaptop,
  setCap,
  sharePin,
  startLive,
} from './membership.ts';
import { reportMerge } from './merge-report.ts';
import { upgradeLive } from './older-live.ts';
import { catchUp, clearTable, followRole, tableForHub, tidyTable } from './own-table.ts';
import { LAPTOP_FIELDS, LAPTOP_SUMMARIES } from './records.ts';
import { setAsideDecisions } from './set-aside.ts';
import { dismissLaptops, endLive, missingDevices, mustClose } from './sign-off.ts';
import { clearTrial, hasBeenPlayed } from './trial.ts';
import { allDecided, fileSaved, laptopsTables, noTrialRun, tablesMerged } from './warnings.ts';

const HUBS_WORK = { from: DEALER, pin: 'laptops' } as const;

export const laptops = {
  commands: {
    'take-over': { from: ANY_LAPTOP, pin: 'once', decide: takeOver },
    'remove-laptop': { ...HUBS_WORK, decide: removeLaptop },
    'reclaim-guests': { ...HUBS_WORK, decide: reclaimGuests },
    'set-cap': { ...HUBS_WORK, decide: setCap },
    'pass-holds': { from: DEALER, isForwarded: true, decide: passHolds },
    choose: { from: DEALER_OR_DESK, pin: 'tables', isForwarded: true, decide: chooseAnswer },
  },
  ownCommands: {
    'save-file': { decide: noteFileSaved },
    'open-file': { decide: openFile },
    'merge-table': { isLocal: true, decide: reportMerge },
    'start-live': { decide: startLive },
    'admit-laptop': { decide: admitLaptop },
    'join-live': { decide: joinLive },
    'learn-address': { decide: learnAddress },
    'learn-of-removal': { decide: learnOfRemoval },
    'dismiss-laptops': { decide: dismissLaptops },
    'end-live': { decide: endLive },
    'keep-membership': { decide: keepMembership },
    'become-new-laptop': { decide: becomeNewLaptop },
    'upgrade-live': { decide: upgradeLive },
    'catch-up': { decide: catchUp },
    'share-pin': { decide: sharePin },
    'after-trial': { decide: clearTrial },

    'follow-hub': { decide: followHub },
    'follow-role': { decide: followRole },
    'tidy-table': { from: DEALER_OR_DESK, decide: tidyTable },
    'clear-table': { decide: clearTable },
  },
  questions: {
    tables: {
      from: DEALER,
      dependsOn: ['history'],
      answer: (evening, _, { history }) => laptopsTables(evening, history),
    },
    decisions: { from: DEALER_OR_DESK, dependsOn: ['guests', 'history'], answer: listDecisions },
    'has-been-played': { from: DEALER, dependsOn: ['anything'], answer: hasBeenPlayed },
    'missing-laptops': {
      from: ANY_LAPTOP,
      dependsOn: ['history'],
      answer: (evening) => (isMain(evening) ? missingDevices(evening) : []),
    },
  },
  fields: LAPTOP_FIELDS,
  summaries: LAPTOP_SUMMARIES,
  warnings: { tablesMerged, fileSaved, allDecided, noTrialRun },
  decisions: setAsideDecisions,
  amend(evening, change, command, context) {
    if (command.type === 'deal' && mustClose(evening))
      throw new Refused('wrong-moment', 'The evening is over for this laptop.');
    if (change.received) return change;
    const after = withParts(evening, change);
    const withTable = { ...withCalls(evening, command, change), ...tableForHub(after, context) };
    return withFacts(withTable, holdsOnNewGuests(after, change.facts ?? []));
  },
} satisfies Feature;

// What later features may use.
export { freeLaptopNumber } from './membership.ts';
