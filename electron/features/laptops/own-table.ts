// What the other laptops' records, and this laptop's job, leave to be done at its table.
import type { Change } from '../../core/change.ts';
import { ownRole, type Evening } from '../../core/evening.ts';
import type { Context, Handler } from '../../core/feature.ts';
import { requireLive } from '../../core/laptops/live.ts';
import { laptopOf } from '../../core/laptops/members.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import { standingRound } from '../../core/records/rounds.ts';
import { leaveTheFinal } from '../final/index.ts';
import {
  allStakesOn,
  newTable,
  roundInPlay,
  seatsElsewhere,
  stakesOn,
  voidRoundInPlay,
  withRoundVoided,
} from '../table/index.ts';
import { leaveForGood } from './hold-transfers.ts';
import { guestsAtTable, isHeldHere } from './holds.ts';
import { stillHereFacts } from './still-here.ts';

/** Runs after other laptops' `records` arrive. A box is freed if its guest has been reclaimed and seated elsewhere. */
export const tidyTable: Handler<{ records: readonly EveningRecord[] }, Change | null> = (
  evening,
  { records },
  context,
) => {
  const { table } = evening;
  const live = requireLive(evening);
  if (live.restored || !evening.open) return null;
  const unheld = guestsAtTable(evening).filter(
    (id) => !isHeldHere(evening, id) && live.allowances[id] === undefined,
  );
  const gone = unheld.length > 0 && !roundInPlay(table) ? seatsElsewhere(evening) : new Map();
  const moved = unheld.filter((id) => gone.has(id));
  // The other laptops would refuse a screen's word on a guest, and reach the same facts by themselves.
  const isScreen = laptopOf(evening, evening.ownLaptop.id)?.job === 'screen' && !evening.main;
  const facts = isScreen ? [] : stillHereFacts(evening, records, context);
  if (moved.length + facts.length === 0) return null;
  return { ...(moved.length > 0 && leaveForGood(evening, moved)), facts };
};

/**
 * A restored laptop has heard all that it had done since its backup. The round on its felt goes on only
 * if nothing has happened to it or to its guests' chips.
 */
export const catchUp: Handler<unknown> = (before, _, { records, history }) => {
  const live = { ...requireLive(before), restored: false };
  const evening = { ...before, live };
  const { table } = evening;
  if (!table || table.final) return { live };
  // A laptop that has joined again has had its own earlier rounds back.
  const roundsDealt = Math.max(table.roundsDealt, history.latestRoundNumber(evening.ownLaptop.id));
  if (table.seats.length === 0 && !table.round) return { live, table: { ...table, roundsDealt } };
  const { round } = table;
  const known = round && standingRound(records.about(evening.id, round.id));
  const isSound = (guest: string): boolean =>
    live.allowances[evening.guests.idOf(guest)] !== undefined ||
    (isHeldHere(evening, guest) && evening.guests.get(guest).balances.purse >= 0);
  const isOver = Boolean(known) && known?.status !== 'in-play';
  const isUntouched =
    !(roundInPlay(table) && isOver) && allStakesOn(table).every(({ guest }) => isSound(guest));
  if (roundInPlay(table) && isUntouched) return { live };

  const seats = table.seats
    .filter(({ guest }) => isSound(guest) || isHeldHere(evening, guest))
    .map((seat) => ({ ...seat, bet: 0, backers: [] }));
  const cleared = { ...(roundInPlay(table) ? withRoundVoided(table) : table), seats, round: null };

  return {
    live,
    summary: { kind: 'caught-up' },
    table: { ...cleared, roundsDealt, undoSteps: [], turn: table.turn + 1 },
    movements: stakesOn(table),
    round: isOver ? undefined : voidRoundInPlay(table),
    events: [],
  };
};

/** Clears a table that nobody can deal at any more, and returns every stake. A final takes one call more. */
export const clearTable: Handler<unknown, Change | null> = ({ table }) => {
  if (table?.final) return leaveTheFinal(table);
  if (!table || (table.seats.length === 0 && !roundInPlay(table))) return null;
  const round = voidRoundInPlay(table);
  return {
    summary: round && { kind: 'void-round', round: round.round.number },
    table: { ...table, seats: [], round: null, undoSteps: [], turn: table.turn + 1 },
    movements: stakesOn(table),
    round,
    events: [],
  };
};

/** A desk or a screen has a table for as long as it is the hub, since the final is played there. */
export function tableForHub(evening: Evening, { world, history }: Context): Change | null {
  if (evening.table || ownRole(evening) !== 'dealer') return null;
  const roundsDealt = history.latestRoundNumber(evening.ownLaptop.id);
  return { table: { ...newTable(evening.settings, world), roundsDealt } };
}

/** Takes one step towards having a table, or none, as this laptop's role now asks. Records alone can change which laptop is the hub. */
export const followRole: Handler<unknown, Change | null> = (evening, _, context) => {
  if (ownRole(evening) === 'dealer') return tableForHub(evening, context);
  if (!evening.table || evening.live?.restored) return null;
  return clearTable(evening, {}, context) ?? { table: null, events: [] };
};
