// Starting an evening, closing it, and coming back to it.
import { freshShoe } from '../blackjack/shoe.ts';
import type { Settings } from '../contract/requests/settings.ts';
import type { Change, Decider, EveningChange, Handler } from './change.ts';
import { NO_CROWD } from './crowd/crowd.ts';
import { causeOf, NO_DONATIONS } from './donations/donations.ts';
import { DEFAULT_SHOW, type Evening } from './evening.ts';
import { GuestBook } from './guests/guest-book.ts';
import { refuseContradictions } from './objections.ts';
import { NO_CLOSING, NO_PRIZES } from './prizes/prizes.ts';
import { NO_ORDER } from './running-order/order.ts';
import type { State } from './state.ts';
import { betsReturned } from './table/betting.ts';
import { EMPTY_SNAPSHOT, requireBetweenRounds, requireNoFinal, type Table } from './table/table.ts';
import type { World } from './world.ts';

/** From a past evening it takes the look, the plan for prizes and the cause, but no guest, logo, sponsor or money. */
export function newEvening(settings: Settings, world: World, like?: Evening): State {
  const { felt, chips, leaders, smallPrint, hints, chances } = like?.show ?? DEFAULT_SHOW;
  const cause = like ? causeOf(like.donations) : null;
  refuseContradictions(settings.rules);
  return {
    evening: {
      id: world.newId(),
      open: false,
      settings,
      show: { ...DEFAULT_SHOW, felt, chips, leaders, smallPrint, hints, chances },
      prizes: { ...NO_PRIZES, plan: (like?.prizes ?? NO_PRIZES).plan },
      order: { ...NO_ORDER, extras: like?.order.extras ?? [] },
      guests: new GuestBook(),
      donations: { ...NO_DONATIONS, cause: cause && { ...cause, opening: 0, sponsors: [] } },
      crowd: NO_CROWD,
      queue: [],
      live: null,
      main: null,
    },
    table: {
      ...EMPTY_SNAPSHOT,
      id: world.newId(),
      number: 1,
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
  facts: cause ? [{ kind: 'cause', cause }] : [],
});

/** A round in play is finished as it fell. What came after it may have been seen, so is not dealt again. */
export const withShoeRetired = (table: Table): Table => ({
  ...table,
  shoe: { ...table.shoe, retired: true },
});

/** It may have come from a backup. */
export const reopenEvening: Handler<unknown, Change> = (_evening, _command, { table }) => ({
  ...OPENED,
  table: withShoeRetired(table),
});

export const afterRestore: Handler<unknown, Change> = ({ live }, _command, { table }) => ({
  note: { kind: 'restore' },
  live: live && { ...live, own: { ...live.own, restored: true } },
  table: withShoeRetired(table),
});

/** Guests keep their boxes, in case the evening is reopened. */
export const closeEvening: Decider<'close-session', Change> = ({ prizes }, _, { table }) => {
  requireBetweenRounds(table, 'close the evening');
  requireNoFinal(table);
  return {
    note: { kind: 'close' },
    open: false,
    live: null,
    prizes: { ...prizes, ...NO_CLOSING },
    ...betsReturned({ ...table, undoSteps: [] }),
  };
};
