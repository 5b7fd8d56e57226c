// Holds passing from laptop to laptop, and what that leaves to be done at this one's table.
import { Refused } from '../../contract/refusal.ts';
import type { Change, Decider, Handler } from '../change.ts';
import { leavingTheTable } from '../chips/cashier.ts';
import type { Evening } from '../evening.ts';
import { roundInPlay, stakesOn, voided, without, type Table } from '../table/table.ts';
import { stillHere } from '../transfer/merge-report.ts';
import type { EveningRecord } from '../transfer/records/record.ts';
import { standingRound } from '../transfer/records/rounds.ts';
import { requireLive } from './following.ts';
import { guestsAt, holderOf, holds, seatsElsewhere } from './holds.ts';
import { nameOf, type Live } from './live.ts';
import { laptopNote, requireOtherLaptop } from './membership.ts';
import type { Value } from './values.ts';

const passed = (guests: readonly string[], to: string): Value[] =>
  guests.map((of) => ({ kind: 'hold', of, is: to }));

/** Undo does not bring them back. */
function leaving(evening: Evening, table: Table, ids: readonly string[]): Change {
  if (table.final) return {};
  const isGone = (guest: string): boolean => ids.includes(evening.guests.idOf(guest));
  const { table: left, movements } = leavingTheTable(evening, table, ids);
  const undoSteps = table.undoSteps.map((step) => {
    const before = without(step.before, isGone);
    return before === step.before ? step : { ...step, before };
  });
  return { table: { ...left, undoSteps }, movements };
}

export interface Wanted {
  readonly guests: readonly string[];
  /** They have been seen at the other table, so a box of theirs here is one that they have left. */
  readonly inPerson: boolean;
}

/** Of those that are still this laptop's to pass. */
export const passHolds: Handler<Wanted & { to: string }, Change | null> = (
  evening,
  { guests, inPerson, to },
  { table },
) => {
  const live = requireLive(evening);
  const ours = guests
    .map((id) => evening.guests.get(id))
    .filter(({ id }) => holds({ evening, table }, live, id));
  for (const { id, name, balances } of ours) {
    const seat = table.final
      ? null
      : table.seats.find((it) => evening.guests.idOf(it.guest) === id);
    const where = nameOf(live, table.id) + (seat ? `, box ${seat.box}` : '');
    if (balances.felt > 0)
      throw new Refused(
        'box-taken',
        `${name} has a bet down at ${where}, and can move after that round.`,
      );
    if (seat && !inPerson) throw new Refused('box-taken', `${name} is now at ${where}.`);
  }
  const ids = ours.map(({ id }) => id);
  return ids.length > 0
    ? { ...leaving(evening, table, ids), share: { values: passed(ids, to) } }
    : null;
};

/** Everyone whom a laptop holds, but for any who are `spared`. */
export const holdsTakenFrom = (
  evening: Evening,
  live: Live,
  { from, to, spared = [] }: { from: string; to: string; spared?: readonly string[] },
): Value[] =>
  passed(
    evening.guests
      .withRemoved()
      .map(({ id }) => id)
      .filter((id) => holderOf(evening, live, id) === from && !spared.includes(id)),
    to,
  );

export const reclaimGuests: Decider<'reclaim-guests'> = (evening, { laptop }, { table }) => {
  const live = requireOtherLaptop(evening, table, laptop);
  return {
    note: laptopNote(live, laptop, 'reclaimed'),
    share: {
      values: [
        ...holdsTakenFrom(evening, live, { from: laptop, to: table.id }),
        { kind: 'seats', of: laptop, is: [] },
      ],
    },
  };
};

/** The old hub keeps those at its table, so that it can finish their round if it comes back. */
export const takeOver: Decider<'take-over'> = (evening, _, { table }) => {
  const live = requireLive(evening);
  const { laptop: from = '', generation = 0 } = live.values.hub?.['']?.is ?? {};
  if (from === table.id) throw new Refused('stale', 'This laptop is the hub already.');
  const spared = (live.values.seats?.[from]?.is ?? []).map(({ guest }) =>
    evening.guests.idOf(guest),
  );
  return {
    note: laptopNote(live, table.id, 'hub'),
    main: true,
    share: {
      values: [
        { kind: 'hub', of: '', is: { laptop: table.id, generation: generation + 1 } },
        ...passed(
          spared.filter((id) => holderOf(evening, live, id) === from),
          from,
        ),
        ...holdsTakenFrom(evening, live, { from, to: table.id, spared }),
      ],
    },
  };
};

/** After other laptops' `records`. A box is freed if its guest has been taken back and seated elsewhere. */
export const tidyTable: Handler<{ records: readonly EveningRecord[] }, Change | null> = (
  evening,
  { records },
  { table },
) => {
  const live = requireLive(evening);
  if (live.own.restored) return null;
  const state = { evening, table };
  const unheld = guestsAt(evening, table).filter(
    (id) => !holds(state, live, id) && live.own.allowances[id] === undefined,
  );
  const gone = unheld.length > 0 && !roundInPlay(table) ? seatsElsewhere(state) : new Map();
  const moved = unheld.filter((id) => gone.has(id));
  // The others would refuse a screen's word on a guest, and they come to the same by themselves.
  const isScreen = live.values.member?.[table.id]?.is.job === 'screen' && !evening.main;
  const facts = isScreen ? [] : stillHere(evening, table, records);
  if (moved.length + facts.length === 0) return null;
  return { ...(moved.length > 0 && leaving(evening, table, moved)), facts };
};

/**
 * A restored laptop has heard all that it had done since its backup. The round on its felt goes on only
 * if nothing has happened to it or to its guests' chips.
 */
export const catchUp: Handler<unknown, Change> = (evening, _, { table, records }) => {
  const before = requireLive(evening);
  const live = { ...before, own: { ...before.own, restored: false } };
  if (table.final) return { live };
  const { round } = table;
  const known = round && standingRound(records.about(evening.id, round.id));
  const isSound = (guest: string): boolean =>
    live.own.allowances[evening.guests.idOf(guest)] !== undefined ||
    (holds({ evening, table }, live, guest) && evening.guests.get(guest).balances.purse >= 0);
  const isOver = Boolean(known) && known?.status !== 'in-play';
  const isUntouched =
    !(roundInPlay(table) && isOver) && stakesOn(table).every((it) => isSound(it.guest));
  if (roundInPlay(table) && isUntouched) return { live };

  const seats = table.seats
    .filter(({ guest }) => isSound(guest) || holds({ evening, table }, live, guest))
    .map((seat) => ({ ...seat, bet: 0, backers: [] }));
  const cleared = { ...(roundInPlay(table) ? voided(table) : table), seats, round: null };
  const open = isOver ? null : roundInPlay(table);
  return {
    live,
    note: { kind: 'caught-up' },
    table: { ...cleared, undoSteps: [], turn: table.turn + 1 },
    movements: stakesOn(table),
    round: open ? { ...open, status: 'void' } : undefined,
    events: [],
  };
};
