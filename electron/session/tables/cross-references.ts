import type { EveningFile } from './evening-file.ts';

/** Whether each id is one thing's alone, and everything that is named is in the file. */
export function hangsTogether(file: EveningFile): boolean {
  const { tables, guests, rounds, presses, own: table, finale, show } = file;
  const things = [tables, guests, rounds, presses, file.logos];
  if (things.some((all) => new Set(all.map((it) => it.id)).size < all.length)) return false;
  const among = (all: readonly { id: string }[], named: readonly unknown[]): boolean => {
    const known = new Set<unknown>(all.map((it) => it.id));
    return named.every((each) => each === null || each === undefined || known.has(each));
  };
  const staked = [
    ...table.seats.flatMap((seat) => [seat, ...seat.backers]),
    ...table.queue,
    ...(finale.final?.places ?? []),
    ...finale.draws,
    ...rounds.flatMap(({ bets, results }) => [
      ...bets,
      ...bets.flatMap((bet) => bet.backers ?? []),
      ...results,
    ]),
    ...presses.flatMap(({ entries }) => entries),
  ];
  return (
    among(tables, [table.table, ...[...rounds, ...presses].map((it) => it.table)]) &&
    among(
      rounds,
      presses.map((it) => it.round),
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
      ...presses.map(({ command }) => command.guest),
      ...finale.awards.flatMap((it) => it.guests),
      ...(finale.podiums.guests?.places.flatMap((it) => it.winners) ?? []),
    ])
  );
}
