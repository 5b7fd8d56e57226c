// An evening that raises money: its cause, donations and pledges, the cash boxes, and who is thanked.
import { withFacts } from '../../core/change.ts';
import { ownRole, type DerivedParts, type Evening } from '../../core/evening.ts';
import { ERASED, type Feature } from '../../core/feature.ts';
import { kindsOf } from '../../core/kinds.ts';
import { CASHIERS_WORK, DEALER, DEALER_OR_DESK } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { NO_EDITS } from '../../core/records/edits.ts';
import type { Fact } from '../../core/records/record.ts';
import { withPresence } from '../cashier/index.ts';
import { sceneChosenBy } from '../show/index.ts';
import { cashBoxes } from './cash-boxes.ts';
import { CAUSE_FIELDS, causeEdits } from './cause-fields.ts';
import { changeCause, raiseMoney, requireCause } from './cause.ts';
import { countCash, describeDonation, donate } from './commands.ts';
import { correctDonor, correctWay, reversalDoubts, reverseDonation } from './corrections.ts';
import { moneyDecisions } from './decisions.ts';
import {
  activeCause,
  donationsFrom,
  donationsWith,
  NO_DONATIONS,
  requireDonation,
  type Donations,
} from './donations.ts';
import { payPledge, takeBackPayment } from './pledges.ts';
import {
  chipsBought,
  chipsMovedByDonation,
  donorSightings,
  donorTies,
  ticketSalesOf,
  withRaffle,
} from './purchases.ts';
import { DONATION_RECORDS } from './records.ts';
import { DONATION_SUMMARIES } from './summaries.ts';
import { thankedInTheRoom } from './thanks.ts';
import { donationRows, fundraisingView, raisedInPublic, raisedScene } from './views.ts';
import { cashedUp, causeSetUp } from './warnings.ts';

/** The prizes read the tickets that have been sold, and know nothing else of donations. */
const partsFor = (donations: Donations): Partial<DerivedParts> => ({
  donations,
  ticketSales: ticketSalesOf(donations),
});

const recordedCause = ({ donations: { cause } }: Evening): Fact[] =>
  cause ? causeEdits(null, cause, NO_EDITS) : [];

export const donations = {
  // A past evening gives its cause, but none of its money or sponsors.
  initial(_settings, _world, like) {
    const cause = like ? activeCause(like.donations) : null;
    return partsFor({ ...NO_DONATIONS, cause: cause && { ...cause, opening: 0, sponsors: [] } });
  },
  commands: {
    'raise-money': { from: DEALER, pin: 'money', decide: raiseMoney },
    'change-cause': { from: DEALER, pin: 'money', decide: changeCause },
    donate: {
      from: DEALER_OR_DESK,
      ownWorkOf: CASHIERS_WORK,
      isEntry: true,
      pin: 'chips',
      impliesPresence: true,
      decide: donate,
    },
    'describe-donation': { from: DEALER_OR_DESK, pin: 'chips', decide: describeDonation },
    'pay-pledge': {
      from: DEALER_OR_DESK,
      pin: (_, { open }) => (open ? 'chips' : 'money'),
      decide: payPledge,
    },
    'take-back-payment': { from: DEALER_OR_DESK, pin: 'once', decide: takeBackPayment },
    'correct-way': { from: DEALER_OR_DESK, pin: 'once', decide: correctWay },
    'correct-donor': {
      from: DEALER_OR_DESK,
      pin: 'once',
      impliesPresence: true,
      // The wrong guest's phone shows this line too, and must not tell them who gave what.
      onStatement: 'A donation’s chips were moved to the right guest',
      decide: correctDonor,
    },
    'reverse-donation': {
      from: DEALER_OR_DESK,
      ownWorkOf: CASHIERS_WORK,
      // What to do about spent chips, or a prize, is the host's to choose.
      ownWorkIf: ({ donation, chips, prizes }, { lastEntry }) =>
        donation === lastEntry?.id && !chips && !prizes,
      pin: 'once',
      isForwarded: true,
      decide: reverseDonation,
    },
    'count-cash': {
      from: DEALER_OR_DESK,
      ownWorkOf: CASHIERS_WORK,
      ownWorkIf: ({ laptop }, { number }) => laptop === number,
      pin: 'money',
      decide: countCash,
    },
  },
  questions: {
    donations: {
      from: DEALER_OR_DESK,
      readsCopy: true,
      dependsOn: ['guests', 'donations'],
      answer: donationRows,
    },
    'reversal-doubts': {
      from: DEALER_OR_DESK,
      dependsOn: ['guests', 'chips', 'prizes', 'donations'],
      answer: (evening, { donation }) =>
        reversalDoubts(evening, requireDonation(evening.donations, donation)),
    },
    'cashing-up': {
      from: DEALER_OR_DESK,
      dependsOn: ['donations'],
      answer: (evening) => cashBoxes(evening, evening.ownLaptop.number),
    },
    fundraising: { from: DEALER, dependsOn: ['donations'], answer: fundraisingView },
  },
  records: DONATION_RECORDS,
  fields: CAUSE_FIELDS,
  summaries: DONATION_SUMMARIES,
  typedText: {
    standIns: { sponsor: 'A sponsor', note: ERASED, givingPage: null },
    meanings: { sponsors: 'sponsor', causeTitle: 'title' },
    nameMeanings: { sponsor: 'sponsor' },
  },
  warnings: { causeSetUp, cashedUp },
  decisions: moneyDecisions,
  scenes: { raised: raisedScene },
  views: {
    dealer: (evening) => ({
      fundraising: DEALER_OR_DESK.includes(ownRole(evening)) ? fundraisingView(evening) : null,
      hasCause: evening.donations.cause !== null,
    }),
    switches: (evening) => ({ raisesMoney: activeCause(evening.donations) !== null }),
    projector: (evening) => ({ raised: evening && raisedInPublic(evening) }),
    thanks: (evening) => ({
      thanked: activeCause(evening.donations) ? thankedInTheRoom(evening) : [],
    }),
    room: (evening) => ({ raised: raisedInPublic(evening) }),
    tableSheet(evening) {
      const cause = activeCause(evening.donations);
      return { cause: cause && pick(cause, 'title', 'currency', 'packages') };
    },
  },
  derived: {
    load: ({ id, edits }, stored) =>
      partsFor(donationsFrom(stored.ofKinds(id, kindsOf(DONATION_RECORDS)), edits)),
    update(evening, { records }) {
      const now = donationsWith(evening.donations, records, evening.edits);
      return now === evening.donations ? {} : partsFor(now);
    },
  },
  chips: {
    movedBy: chipsMovedByDonation,
    due: (books) =>
      books.evening.donations.all.flatMap(({ records }) => [...chipsBought(records).values()]),
  },
  amend(evening, change, command, context) {
    if (sceneChosenBy(command) === 'raised') requireCause(evening);
    // An evening that is like a past one has its cause before it has any record of it.
    if (command.type === 'start-session') return withFacts(change, recordedCause(evening));
    const sightings = donorSightings(evening, change);
    return withRaffle(evening, withPresence(evening, change, sightings, context));
  },
  guestTies: donorTies,
  trial: {
    hasPlay: (evening) => evening.donations.all.length > 0,
    keep: (trial) => ({ facts: recordedCause(trial) }),
  },
} satisfies Feature;

// What later features may use.
export { cashBoxAt } from './cash-boxes.ts';
export { requireCause } from './cause.ts';
export { activeCause } from './donations.ts';
