import { allDiffer } from '../contract/lists.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { winnersOn } from '../features/prizes/prizes.ts';
import { logosIn } from '../features/show/logos.ts';

function hasEveryId(things: readonly { id: string }[], named: readonly unknown[]): boolean {
  const known = new Set<unknown>(things.map(({ id }) => id));
  return named.every((id) => id === null || id === undefined || known.has(id));
}

/** Whether each id is one thing's alone, and everything that is named is in the file. */
export function hangsTogether(file: EveningFile): boolean {
  const { tables, guests, rounds, commands, own: table, prizes, show } = file;
  const things = [tables, guests, rounds, commands, file.logos];
  if (!things.every((all) => allDiffer(all.map(({ id }) => id)))) return false;

  const staked = [
    ...table.seats.flatMap((seat) => [seat, ...seat.backers]),
    ...table.queue,
    ...(prizes.final?.places ?? []),
    ...prizes.draws,
    ...table.crowd.bets,
    ...(table.crowd.round?.stakes ?? []),
    ...(table.crowd.round?.answers ?? []),
    ...rounds.flatMap(({ bets, results, crowd = [] }) => [
      ...crowd,
      ...bets,
      ...bets.flatMap((bet) => bet.backers ?? []),
      ...results,
    ]),
    ...commands.flatMap(({ entries }) => entries),
  ];
  const namedGuests = [
    ...staked.map(({ guest }) => guest),
    ...commands.map(({ command }) => command.guest),
    ...prizes.awards.flatMap((award) => award.guests),
    ...winnersOn(prizes.podiums.guests),
  ];
  const namedTables = [table, ...rounds, ...commands].map((row) => row.table);
  const namedRounds = commands.map(({ round }) => round);
  const namedLogos = logosIn(show).map(({ id }) => id);
  const mergeTargets = guests.map(({ mergedInto }) => mergedInto);
  const ownRounds = rounds.filter((round) => round.table === table.table);
  const keptGuests = guests.filter(({ mergedInto }) => !mergedInto);
  return (
    hasEveryId(tables, namedTables) &&
    hasEveryId(rounds, namedRounds) &&
    hasEveryId(ownRounds, [table.onTheFelt?.round]) &&
    hasEveryId(file.logos, namedLogos) &&
    hasEveryId(keptGuests, mergeTargets) &&
    hasEveryId(guests, namedGuests)
  );
}
