// Chips that change hands away from the cards: top-ups, the other games, final counts and corrections.
import type { Evening } from '../../core/evening.ts';
import { ERASED, type Feature } from '../../core/feature.ts';
import {
  CASHIERS_WORK,
  CROUPIERS_WORK,
  DEALER,
  DEALER_OR_DESK,
  type PinScope,
} from '../../core/permissions.ts';
import { awayAfter, chipsAway, loadChipsAway } from './chips-away.ts';
import { enterAtCashier, recount, reverseEntry } from './commands.ts';
import { correctionDecisions } from './decisions.ts';
import { sightingsIn, withPresence } from './presence.ts';
import { CASHIER_RECORDS, CASHIER_SUMMARIES } from './records.ts';
import { putRight, requireNotPutRight } from './round-corrections.ts';
import {
  cashierRecordsByGuest,
  chipsMovedAtCashier,
  countReplacedBy,
  tallyOf,
  tallyOfGuest,
} from './tally.ts';
import { chipsCounted, nobodyOverdrawn } from './warnings.ts';

const ENTRY = { from: DEALER_OR_DESK, decide: enterAtCashier };
const CASHIERS = { ...ENTRY, ownWorkOf: CASHIERS_WORK, isEntry: true } as const;
const CROUPIERS = { ...CASHIERS, ownWorkOf: CROUPIERS_WORK } as const;

/** With no chips to hand in, a count of an absentee only marks them as here. */
const pinToCount = (
  { guest, amount }: { guest: string; amount: number },
  { guests }: Evening,
): PinScope => (amount === 0 && guests.get(guest).presence === 'expected' ? 'guests' : 'chips');

export const cashier = {
  initial: () => ({ away: new Map() }),
  commands: {
    'top-up': { ...CASHIERS, pin: 'top-ups', impliesPresence: true },
    'chips-in': { ...CROUPIERS, pin: 'chips', impliesPresence: true },
    'chips-out': { ...CROUPIERS, pin: 'chips', impliesPresence: true, isForwarded: true },
    'final-count': { ...CASHIERS, pin: pinToCount, impliesPresence: true, isForwarded: true },
    'cash-out': { ...CASHIERS, pin: pinToCount, isForwarded: true },
    'take-back-top-up': { ...ENTRY, pin: 'once', isForwarded: true },
    adjust: { ...ENTRY, pin: 'once', isForwarded: true },
    'put-right': { from: DEALER, pin: 'once', decide: putRight },
    reverse: {
      from: [...DEALER_OR_DESK, 'croupier'],
      ownWorkOf: CROUPIERS_WORK,
      ownWorkIf: ({ entry }, { lastEntry }) => entry === lastEntry?.id,
      pin: 'once',
      isForwarded: true,
      decide: reverseEntry,
    },
  },
  ownCommands: { recount: { isLocal: true, decide: recount } },
  questions: {
    'chips-away': {
      from: [...DEALER_OR_DESK, 'croupier'],
      dependsOn: ['guests', 'away'],
      answer: chipsAway,
    },
    'replaced-count': {
      from: DEALER_OR_DESK,
      ownWorkOf: CASHIERS_WORK,
      dependsOn: ['history'],
      answer: (evening, { guest, entry, amount }, { records }) =>
        countReplacedBy({ type: entry, guest, amount }, tallyOfGuest(evening, guest, records)),
    },
  },
  records: CASHIER_RECORDS,
  summaries: CASHIER_SUMMARIES,
  typedText: { standIns: { reason: ERASED } },
  warnings: { chipsCounted, nobodyOverdrawn },
  decisions: correctionDecisions,
  derived: {
    load: (evening, stored) => ({ away: loadChipsAway(evening, stored) }),
    update: (evening, rows, stored) => ({ away: awayAfter(evening, rows, stored) }),
  },
  chips: {
    movedBy: chipsMovedAtCashier,
    due: (books) =>
      [...cashierRecordsByGuest(books).values()].flatMap((records) => [
        ...tallyOf(records).movements.values(),
      ]),
  },
  amend(evening, change, { type }, context) {
    if (type === 'undo' || type === 'void-round')
      requireNotPutRight(evening, change.round?.round, context.records);
    return withPresence(evening, change, sightingsIn(change), context);
  },
} satisfies Feature;

// What later features may use.
export { awayOf, withChipsAway } from './chips-away.ts';
export { requireRoomForChips } from './commands.ts';
export { isCount } from './entry.ts';
export { isOnlyImpliedHere, isStillShown, withPresence, type Sightings } from './presence.ts';
export { correctionsInBooks, correctionsOf } from './round-corrections.ts';
export { mayCountOtherChips, tallyOf, tallyOfGuest } from './tally.ts';
