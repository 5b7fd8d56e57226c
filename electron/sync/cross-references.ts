import type { EveningFile } from '../evening/evening-file.ts';

/** Whether each id is one thing's alone, and everything that is named is in the file. */
export function hangsTogether(file: EveningFile): boolean {
  const { tables, guests, rounds, commands, own: table, prizes, show } = file;
  const things = [tables, guests, rounds, commands, file.logos];
  if (things.some((all) => new Set(all.map((it) => it.id)).size < all.length)) return false;
  const among = (all: readonly { id: string }[], named: readonly unknown[]): boolean => {
    const known = new Set<unknown>(all.map((it) => it.id));
    return named.every((each) => each === null || each === undefined || known.has(each));
  };
  const staked = [
    ...table.seats.flatMap((seat) => [seat, ...seat.backers]),
    ...table.queue,
    ...(prizes.final?.places ?? []),
    ...prizes.draws,
    ...rounds.flatMap(({ bets, results }) => [
      ...bets,
      ...bets.flatMap((bet) => bet.backers ?? []),
      ...results,
    ]),
    ...commands.flatMap(({ entries }) => entries),
  ];
  return (
    among(tables, [table.table, ...[...rounds, ...commands].map((it) => it.table)]) &&
    among(
      rounds,
      commands.map((it) => it.round),
    ) &&
    among(
      rounds.filter((it) => it.table === table.table),
      [table.onTheFelt?.round],
    ) &&
    among(
      file.logos,
      [show.logo, ...show.sponsors].map((it) => it?.id),
    ) &&
    among(
      guests.filter((it) => !it.mergedInto),
      guests.map((it) => it.mergedInto),
    ) &&
    among(guests, [
      ...staked.map((it) => it.guest),
      ...commands.map(({ command }) => command.guest),
      ...prizes.awards.flatMap((it) => it.guests),
      ...(prizes.podiums.guests?.places.flatMap((it) => it.winners) ?? []),
    ])
  );
}
