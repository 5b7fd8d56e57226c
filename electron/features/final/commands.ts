import { BOX_NUMBERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { requireMain } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { ROLE_NAMES } from '../../core/guests/guest.ts';
import { presenceFacts } from '../../core/guests/listing.ts';
import { refuseIf } from '../../core/objection.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import { NO_CLOSING, type Prizes } from '../prizes/index.ts';
import {
  finalStanding,
  placesAt,
  requireBetweenRounds,
  requireNoFinal,
  requireTable,
} from '../table/index.ts';
import { leaveTheFinal, seatFinalists, type Stack } from './seats.ts';
import { requireNoFinalDue } from './take-over.ts';

export const startFinal: Decider<'start-final'> = (evening, command, { world }) => {
  const { id, guests: chosen, lots = [], chips, hands } = command;
  const { prizes, show } = evening;
  const hat = [...lots];
  const guests = [...chosen];
  while (guests.length < BOX_NUMBERS.length && hat.length > 0)
    guests.push(...hat.splice(world.randomBelow(hat.length), 1));
  if (guests.length < 2) throw new Refused('malformed', 'A final table needs two guests or more.');
  requireMain(evening, 'The final table is played');
  const table = requireTable(evening);
  requireNoFinal(table);
  requireNoFinalDue(evening);
  requireBetweenRounds(table, 'start the final table');
  const finalists = [...new Set(guests.map((guest) => evening.guests.get(guest)))];
  if (finalists.length < guests.length)
    throw new Refused('malformed', 'A guest can have only one box at a final table.');
  const candidates = [...chosen, ...lots].map((guest) => evening.guests.get(guest));
  for (const candidate of candidates) refuseIf(outOfTheGameObjection(candidate));
  const unranked = candidates.find(({ role }) => role);
  if (unranked?.role)
    throw new Refused(
      'wrong-moment',
      `${unranked.name} is ${ROLE_NAMES[unranked.role]}, so cannot win the final.`,
    );
  const ids = finalists.map((finalist) => finalist.id);
  const stacks = ids.map((guest): Stack => [guest, chips]);
  const seated = seatFinalists(table, { id, hands, stacks: [] }, stacks);
  return {
    summary: { kind: 'start-final', guests: ids, chips, hands, lots: lots.length },
    ...seated,
    facts: [...seated.facts, ...ids.flatMap((guest) => presenceFacts(evening, guest, 'here'))],
    prizes: { ...prizes, ...NO_CLOSING },

    show: { ...show, scene: 'finalists' },
  };
};

/** A guests' podium that was opened on another result is withdrawn with that result. */
const withResult = (prizes: Prizes, final: Prizes['final']): Prizes =>
  final === prizes.final
    ? prizes
    : { ...prizes, final, podiums: { ...prizes.podiums, guests: null } };

export const endFinal: Decider<'end-final'> = ({ prizes, show, table }) => {
  const standing = finalStanding(table);
  if (!standing?.over || !table?.final)
    throw new Refused('wrong-moment', 'No final table has played its last hand.');
  const places = placesAt(table, standing).sort((a, b) => a.place - b.place);
  const winners = places.filter(({ place }) => place === 1).map(({ guest }) => guest);
  const { id, hands, earlier } = table.final;
  const result = { id, places, hands, played: standing.played, ...(earlier && { earlier }) };
  return {
    summary: { kind: 'end-final', guests: winners },
    ...leaveTheFinal(table),
    prizes: withResult(prizes, result),
    show: { ...show, scene: 'champion' },
  };
};

/** Abandons the final that is being played, or else sets the last final's result aside. */
export const dropFinal: Decider<'drop-final'> = ({ prizes, table }) => {
  if (table?.final) {
    requireBetweenRounds(table, 'abandon the final table');
    return { summary: { kind: 'abandon-final' }, ...leaveTheFinal(table) };
  }
  if (!prizes.final) throw new Refused('not-found', 'There has been no final table.');
  return { summary: { kind: 'drop-final' }, prizes: withResult(prizes, null) };
};
