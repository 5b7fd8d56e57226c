// Starting an evening, closing it, and coming back to it.
import { Refused } from '../contract/refusal.ts';
import type { Settings } from '../contract/settings.ts';
import { freshShoe } from '../games/blackjack/shoe.ts';
import type { Change, Decider, EveningChange, Handler } from './change.ts';
import { NO_CROWD } from './crowd/crowd.ts';
import { causeOf, NO_DONATIONS } from './donations/donations.ts';
import { NO_EDITS } from './edits/edits.ts';
import { DEFAULT_SHOW, type Evening } from './evening.ts';
import { GuestBook } from './guests/guest-book.ts';
import { hubOf, isMember, laptopOf, nameOf } from './live/members.ts';
import { requireNoFinalDue } from './live/moving-final.ts';
import { takeOver } from './live/moving-guests.ts';
import {
  closeOf,
  hasSignedOff,
  mustClose,
  reopeningEdits,
  signingOff,
} from './live/signing-off.ts';
import { refuseContradictions } from './objections.ts';
import { NO_CLOSING, NO_PRIZES } from './prizes/prizes.ts';
import { NO_ORDER } from './running-order/order.ts';
import { betsReturned } from './table/betting.ts';
import {
  EMPTY_SNAPSHOT,
  requireBetweenRounds,
  requireNoFinal,
  roundInPlay,
  type Table,
} from './table/table.ts';
import type { World } from './world.ts';

/** From a past evening it takes the look, the plan for prizes and the cause, but no guest, logo, sponsor or money. */
export function newEvening(settings: Settings, world: World, like?: Evening): Evening {
  const { felt, chips, leaders, smallPrint, hints, chances } = like?.show ?? DEFAULT_SHOW;
  const cause = like ? causeOf(like.donations) : null;
  refuseContradictions(settings.rules);
  return {
    id: world.newId(),
    open: false,
    settings,
    show: { ...DEFAULT_SHOW, felt, chips, leaders, smallPrint, hints, chances },
    prizes: { ...NO_PRIZES, plan: (like?.prizes ?? NO_PRIZES).plan },
    order: { ...NO_ORDER, extras: like?.order.extras ?? [] },
    guests: new GuestBook(),
    donations: { ...NO_DONATIONS, cause: cause && { ...cause, opening: 0, sponsors: [] } },
    crowd: NO_CROWD,
    edits: NO_EDITS,
    queue: [],
    live: null,
    main: null,
    ownLaptop: { id: world.newId(), number: 1 },
    table: {
      ...EMPTY_SNAPSHOT,
      shoe: freshShoe(settings.rules.decks, world.randomBelow),
      turn: 0,
      undoSteps: [],
      stacks: new Map(),
    },
  };
}

const OPENED: EveningChange = { note: { kind: 'open' }, open: true };

export const startEvening: Decider<'start-session'> = ({ donations: { cause } }) => ({
  ...OPENED,
  cause: cause ?? undefined,
});

/** A round in play is finished as it fell. What came after it may have been seen, so is not dealt again. */
export const withShoeRetired = (table: Table): Table => ({
  ...table,
  shoe: { ...table.shoe, retired: true },
});

/** It may have come from a backup. */
export const reopenEvening: Handler<{ takeOver?: boolean }, Change> = (
  evening,
  command,
  context,
) => {
  const table = withShoeRetired(evening.table);
  if (!evening.live || evening.main) return { ...OPENED, table, facts: reopeningEdits(evening) };
  // Nothing that it did alone would reach the hub, which no longer waits for it.
  if (laptopOf(evening, evening.ownLaptop.id)?.left)
    throw new Refused(
      'wrong-moment',
      'This laptop has left that evening. Press Join an evening to come back.',
    );
  if (command.takeOver) return { ...takeOver(evening, {}, context), open: true, table };
  throw new Refused(
    'hub-only',
    `${evening.settings.title} is reopened on the hub, ${nameOf(evening, hubOf(evening).laptop)}. This laptop then opens it too.`,
  );
};

export const afterRestore: Handler<unknown, Change> = ({ live, table }) => ({
  note: { kind: 'restore' },
  live: live && { ...live, restored: true },
  table: withShoeRetired(table),
});

/** Guests keep their boxes, in case the evening is reopened. */
export const closeEvening: Handler<unknown, Change> = (evening) => {
  const { table } = evening;
  requireBetweenRounds(table, 'close the evening');
  requireNoFinal(table);
  if (evening.main) requireNoFinalDue(evening);
  return {
    note: { kind: 'close' },
    open: false,
    prizes: { ...evening.prizes, ...NO_CLOSING },
    ...betsReturned({ ...table, undoSteps: [] }),
    ...signingOff(evening),
  };
};

/** A live laptop closes when the hub has, once its round is over, and opens again when the hub does. */
export const followClose: Handler<unknown, Change | null> = (evening, _, context) => {
  const { table } = evening;
  if (evening.open) {
    const isBusy = roundInPlay(table) ?? table.final;
    return mustClose(evening) && !isBusy ? closeEvening(evening, {}, context) : null;
  }
  if (!isMember(evening, evening.ownLaptop.id)) return null;
  if (!closeOf(evening)) return { open: true, table: withShoeRetired(table) };
  return evening.main || hasSignedOff(evening, evening.ownLaptop.id) ? null : signingOff(evening);
};
