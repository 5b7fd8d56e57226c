import { BOX_NUMBERS } from '../../../contract/limits.ts';
import { Refused } from '../../../contract/refusal.ts';
import type { Change, Decider } from '../../change.ts';
import { movement } from '../../chips/ledger.ts';
import { marking } from '../../guests/commands.ts';
import { GuestBook } from '../../guests/guest-book.ts';
import { outOfTheGame, refuseIf, requireMain } from '../../objections.ts';
import { NO_CLOSING, type Prizes } from '../../prizes/prizes.ts';
import { betsReturned } from '../betting.ts';
import {
  freshSeat,
  requireBetweenRounds,
  requireNoFinal,
  stakesOn,
  type FinalTable,
  type Table,
} from '../table.ts';
import { finalStanding, placesAt } from './hands.ts';

/** Undo stops here, since the steps before were paid in other chips. */
export const startFinal: Decider<'start-final', Change> = (
  evening,
  { id, guests: chosen, lots = [], chips, hands },
  { table, world },
) => {
  const { prizes, show, order } = evening;
  const hat = [...lots];
  const guests = [...chosen];
  while (guests.length < BOX_NUMBERS.length && hat.length > 0)
    guests.push(...hat.splice(world.randomBelow(hat.length), 1));
  if (guests.length < 2) throw new Refused('malformed', 'A final table needs two guests or more.');
  requireMain(evening, table, 'The final table is played');
  requireNoFinal(table);
  requireBetweenRounds(table, 'start the final table');
  const finalists = [...new Set(guests.map((guest) => evening.guests.get(guest)))];
  if (finalists.length < guests.length)
    throw new Refused('malformed', 'A guest can have only one box at a final table.');
  for (const guest of [...chosen, ...lots]) refuseIf(outOfTheGame(evening.guests.get(guest)));

  const staff = [...chosen, ...lots].map((id) => evening.guests.get(id)).find(({ role }) => role);
  if (staff) throw new Refused('wrong-moment', `${staff.name} is staff, so cannot win the final.`);
  const movements = finalists.flatMap((finalist) => movement('starting-chips', finalist.id, chips));
  const cleared = betsReturned(table);
  const seats = finalists.map((finalist, place) => ({ ...freshSeat(finalist.id), box: place + 1 }));
  return {
    note: {
      kind: 'start-final',
      guests: finalists.map((finalist) => finalist.id),
      chips,
      hands,
      lots: lots.length,
    },
    table: {
      ...cleared.table,
      seats,
      final: { id, hands, stacks: [] },
      stacks: new GuestBook().after(movements),
      undoSteps: [],
    },
    events: [],
    movements: cleared.movements,
    finalMovements: { final: id, movements },
    facts: finalists.flatMap((finalist) => marking(evening, finalist.id, 'here')),
    prizes: { ...prizes, ...NO_CLOSING },
    order: { ...order, introduced: 0 },
    show: { ...show, scene: 'finalists' },
  };
};

/** A podium that was opened on another result goes with it. */
const withResult = (prizes: Prizes, final: Prizes['final']): Prizes =>
  final === prizes.final
    ? prizes
    : { ...prizes, final, podiums: { ...prizes.podiums, guests: null } };

const leaveTheFinal = (table: Table, final: FinalTable): Change => ({
  table: { ...table, seats: [], round: null, final: null, stacks: new Map(), undoSteps: [] },
  finalMovements: { final: final.id, movements: stakesOn(table) },
  events: [],
});

export const endFinal: Decider<'end-final', Change> = ({ prizes, show }, _, { table }) => {
  const standing = finalStanding(table);
  if (!standing?.over || !table.final)
    throw new Refused('wrong-moment', 'No final table has played its last hand.');
  const places = placesAt(table, standing).sort((a, b) => a.place - b.place);
  const winners = places.filter(({ place }) => place === 1).map(({ guest }) => guest);
  return {
    note: { kind: 'end-final', guests: winners },
    ...leaveTheFinal(table, table.final),
    prizes: withResult(prizes, {
      id: table.final.id,
      places,
      hands: table.final.hands,
      played: standing.played,
    }),
    show: { ...show, scene: 'champion' },
  };
};

/** Abandons the one being played, or else sets the result of the last aside. */
export const dropFinal: Decider<'drop-final', Change> = ({ prizes }, _, { table }) => {
  if (table.final) {
    requireBetweenRounds(table, 'abandon the final table');
    return { note: { kind: 'abandon-final' }, ...leaveTheFinal(table, table.final) };
  }
  if (!prizes.final) throw new Refused('not-found', 'There has been no final table.');
  return { note: { kind: 'drop-final' }, prizes: withResult(prizes, null) };
};
