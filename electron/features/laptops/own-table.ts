// What the other laptops' records, and this laptop's job, leave to be done at its table.
import type { Change } from '../../core/change.ts';
import { guestsNamedBy } from '../../core/declared-records.ts';
import { ownRole, type Evening } from '../../core/evening.ts';
import { guestTiesOf, type Context, type Handler } from '../../core/feature.ts';
import { requireLive } from '../../core/laptops/live.ts';
import { laptopOf } from '../../core/laptops/members.ts';
import { ofKind, type EveningRecord, type Fact } from '../../core/records/record.ts';
import { standingRound } from '../../core/records/rounds.ts';
import { leaveTheFinal } from '../final/index.ts';
import {
  newTable,
  roundInPlay,
  seatsElsewhere,
  stakesOn,
  voidRoundInPlay,
  withRoundVoided,
} from '../table/index.ts';
import { guestsAt, isHeldHere } from './holds.ts';
import { leaveForGood } from './passing-holds.ts';

/** After other laptops' `records`. A box is freed if its guest has been taken back and seated elsewhere. */
export const tidyTable: Handler<{ records: readonly EveningRecord[] }, Change | null> = (
  evening,
  { records },
  context,
) => {
  const { table } = evening;
  const live = requireLive(evening);
  if (live.restored || !evening.open) return null;
  const unheld = guestsAt(evening).filter(
    (id) => !isHeldHere(evening, id) && live.allowances[id] === undefined,
  );
  const gone = unheld.length > 0 && !roundInPlay(table) ? seatsElsewhere(evening) : new Map();
  const moved = unheld.filter((id) => gone.has(id));
  // The others would refuse a screen's word on a guest, and they come to the same by themselves.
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
  // One that has joined again has had its own earlier rounds back.
  const roundsDealt = Math.max(table.roundsDealt, history.latestRoundNumber(evening.ownLaptop.id));
  if (table.seats.length === 0 && !table.round) return { live, table: { ...table, roundsDealt } };
  const { round } = table;
  const known = round && standingRound(records.about(evening.id, round.id));
  const isSound = (guest: string): boolean =>
    live.allowances[evening.guests.idOf(guest)] !== undefined ||
    (isHeldHere(evening, guest) && evening.guests.get(guest).balances.purse >= 0);
  const isOver = Boolean(known) && known?.status !== 'in-play';
  const isUntouched =
    !(roundInPlay(table) && isOver) && stakesOn(table).every((it) => isSound(it.guest));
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

/** For a table that nobody can deal at any more. Every stake goes back. With a final on the table, it takes two calls. */
export const clearTable: Handler<unknown, Change | null> = ({ table }) => {
  if (table?.final) return leaveTheFinal(table);
  if (!table || table.seats.length === 0) return null;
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
export function tableForHub(
  evening: Evening,
  { world, history }: Context,
): Pick<Change, 'table'> | null {
  if (evening.table || ownRole(evening) !== 'dealer') return null;
  return {
    table: {
      ...newTable(evening.settings, world),
      roundsDealt: history.latestRoundNumber(evening.ownLaptop.id),
    },
  };
}

/** Takes one step towards having a table, or none, as this laptop's role now asks. Records alone can change which laptop is the hub. */
export const followRole: Handler<unknown, Change | null> = (evening, _, context) => {
  if (ownRole(evening) === 'dealer') return tableForHub(evening, context);
  if (!evening.table || evening.live?.restored) return null;
  return clearTable(evening, {}, context) ?? { table: null, events: [] };
};

/**
 * Whoever cashed out at another table, and now has a stake at this one, has plainly come back. Nor can
 * another laptop remove a guest whom this one has seated, given a prize or taken money from.
 */
export function stillHereFacts(
  evening: Evening,
  records: readonly EveningRecord[],
  { features }: Context,
): Fact[] {
  const { guests, table } = evening;
  const staking = new Set(stakesOn(table).map(({ guest }) => guests.idOf(guest)));
  const tied = new Set(guestTiesOf(features, evening).map(({ guest }) => guest));
  const marked = new Set(ofKind(records, 'presence').map(({ guest }) => guests.idOf(guest)));
  const named = new Set(
    records.flatMap((record) => guestsNamedBy(features, record)).map((id) => guests.get(id)),
  );
  return [...named]
    .filter(({ id, presence, removed }) =>
      removed ? tied.has(id) : presence === 'cashed-out' && marked.has(id) && staking.has(id),
    )
    .map(({ id }) => ({ kind: 'presence', guest: id, value: 'here' }));
}
