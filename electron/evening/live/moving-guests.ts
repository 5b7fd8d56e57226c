// Holds passing from laptop to laptop, and what that leaves to be done at this one's table.
import { Refused } from '../../contract/refusal.ts';
import type { Change, Decider, Handler } from '../change.ts';
import { leavingTheTable } from '../chips/cashier.ts';
import { edit, standingEdits, valueOf, type EditFact } from '../edits/edits.ts';
import type { Evening } from '../evening.ts';
import { orderAfterRecords } from '../running-order/stages.ts';
import { leaveTheFinal } from '../table/final/seating.ts';
import { roundInPlay, stakesOn, voided, without, type Table } from '../table/table.ts';
import { stillHere } from '../transfer/merge-report.ts';
import type { EveningRecord } from '../transfer/records/record.ts';
import { standingRound } from '../transfer/records/rounds.ts';
import { guestsAt, holderOf, holds, seatsElsewhere } from './holds.ts';
import { requireLive } from './live.ts';
import { hubOf, isMember, laptopNote, laptopOf, nameOf } from './members.ts';
import { newHubEdit, requireOtherLaptop } from './membership.ts';

const passed = (guests: readonly string[], to: string): EditFact[] =>
  guests.map((guest) => edit('holder', to, guest));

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
) => {
  const { table } = evening;
  const ours = guests.map((id) => evening.guests.get(id)).filter(({ id }) => holds(evening, id));
  for (const { id, name, balances } of ours) {
    const seat = table.final
      ? null
      : table.seats.find((it) => evening.guests.idOf(it.guest) === id);
    const where = nameOf(evening, evening.ownLaptop.id) + (seat ? `, box ${seat.box}` : '');
    if (balances.felt > 0)
      throw new Refused(
        'box-taken',
        `${name} has a bet down at ${where}, and can move after that round.`,
      );
    if (seat && !inPerson) throw new Refused('box-taken', `${name} is now at ${where}.`);
  }
  const ids = ours.map(({ id }) => id);
  return ids.length > 0 ? { ...leaving(evening, table, ids), facts: passed(ids, to) } : null;
};

/** Those whom a laptop holds by name, as against those whom the hub holds for want of another. */
const guestsNamedTo = ({ edits }: Evening, laptop: string): string[] =>
  standingEdits(edits, 'holder').flatMap(({ item: guest, value }) =>
    value === laptop ? guest : [],
  );

export const reclaimGuests: Decider<'reclaim-guests'> = (evening, { laptop }) => {
  requireLive(evening);
  requireOtherLaptop(evening, evening.table, laptop);
  return {
    note: laptopNote(evening, laptop, 'reclaimed'),
    facts: [
      ...passed(guestsNamedTo(evening, laptop), evening.ownLaptop.id),
      edit('seats', [], laptop),
    ],
  };
};

/** The old hub keeps those at its table, so that it can finish their round if it comes back. */
export const takeOver: Handler<unknown> = (evening) => {
  const { ownLaptop } = evening;
  requireLive(evening);
  const { laptop: from } = hubOf(evening);
  if (from === ownLaptop.id) throw new Refused('stale', 'This laptop is the hub already.');
  if (!isMember(evening, ownLaptop.id))
    throw new Refused('wrong-moment', 'This laptop has left the evening.');
  const seated = (valueOf(evening.edits, 'seats', from) ?? []).map(({ guest }) =>
    evening.guests.idOf(guest),
  );
  const spared = [...new Set(seated)].filter((id) => holderOf(evening, id) === from);
  return {
    note: laptopNote(evening, ownLaptop.id, 'hub'),
    main: true,
    facts: [
      newHubEdit(evening, ownLaptop.id),
      ...passed(spared, from),
      ...passed(
        guestsNamedTo(evening, from).filter((id) => !spared.includes(id)),
        ownLaptop.id,
      ),
    ],
  };
};

/** After other laptops' `records`. A box is freed if its guest has been taken back and seated elsewhere. */
export const tidyTable: Handler<{ records: readonly EveningRecord[] }, Change | null> = (
  evening,
  { records },
) => {
  const { table } = evening;
  const live = requireLive(evening);
  if (live.restored || !evening.open) return null;
  const unheld = guestsAt(evening, table).filter(
    (id) => !holds(evening, id) && live.allowances[id] === undefined,
  );
  const gone = unheld.length > 0 && !roundInPlay(table) ? seatsElsewhere(evening) : new Map();
  const moved = unheld.filter((id) => gone.has(id));
  // The others would refuse a screen's word on a guest, and they come to the same by themselves.
  const isScreen = laptopOf(evening, evening.ownLaptop.id)?.job === 'screen' && !evening.main;
  const facts = isScreen ? [] : stillHere(evening, table, records);
  const order = evening.main ? orderAfterRecords(evening, records) : evening.order;
  if (moved.length + facts.length === 0 && order === evening.order) return null;
  return { ...(moved.length > 0 && leaving(evening, table, moved)), facts, order };
};

/**
 * A restored laptop has heard all that it had done since its backup. The round on its felt goes on only
 * if nothing has happened to it or to its guests' chips.
 */
export const catchUp: Handler<unknown, Change> = (before, _, { records, history }) => {
  const live = { ...requireLive(before), restored: false };
  const evening = { ...before, live };
  const { table } = evening;
  // One that has joined again has had its own earlier rounds back.
  const roundsDealt = Math.max(table.roundsDealt, history.latestRoundNumber(evening.ownLaptop.id));
  if (table.final) return { live };
  if (table.seats.length === 0 && !table.round) return { live, table: { ...table, roundsDealt } };
  const { round } = table;
  const known = round && standingRound(records.about(evening.id, round.id));
  const isSound = (guest: string): boolean =>
    live.allowances[evening.guests.idOf(guest)] !== undefined ||
    (holds(evening, guest) && evening.guests.get(guest).balances.purse >= 0);
  const isOver = Boolean(known) && known?.status !== 'in-play';
  const isUntouched =
    !(roundInPlay(table) && isOver) && stakesOn(table).every((it) => isSound(it.guest));
  if (roundInPlay(table) && isUntouched) return { live };

  const seats = table.seats
    .filter(({ guest }) => isSound(guest) || holds(evening, guest))
    .map((seat) => ({ ...seat, bet: 0, backers: [] }));
  const cleared = { ...(roundInPlay(table) ? voided(table) : table), seats, round: null };
  const open = isOver ? null : roundInPlay(table);
  return {
    live,
    note: { kind: 'caught-up' },
    table: { ...cleared, roundsDealt, undoSteps: [], turn: table.turn + 1 },
    movements: stakesOn(table),
    round: open ? { ...open, status: 'void' } : undefined,
    events: [],
  };
};

/** For a table that nobody can deal at any more. Every stake goes back. It may take two calls, if there is a final. */
export const clearTable: Handler<unknown, Change | null> = ({ table }) => {
  const inPlay = roundInPlay(table);
  const round = inPlay ? ({ ...inPlay, status: 'void' } as const) : undefined;
  if (table.final) return { ...leaveTheFinal(table, table.final), round };
  if (table.seats.length === 0) return null;
  return {
    note: inPlay ? { kind: 'void-round', round: inPlay.number } : undefined,
    table: { ...table, seats: [], round: null, undoSteps: [], turn: table.turn + 1 },
    movements: stakesOn(table),
    round,
    events: [],
  };
};
