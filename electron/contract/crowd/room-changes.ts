// Most of a room's view stays the same from one moment to the next, so a phone is sent only the rest.
import type { PhoneTable, RoomView } from './phone-views.ts';

export type RoomChanges = Partial<Omit<RoomView, 'table'>> & {
  readonly table?: Partial<PhoneTable> | null;
};

const changedFields = <Fields extends object>(
  before: Fields | null,
  now: Fields,
): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(now).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before?.[name as keyof Fields]),
    ),
  ) as Partial<Fields>;

export function roomChanges(before: RoomView | null, now: RoomView): RoomChanges {
  const changes = changedFields(before, now);
  return changes.table
    ? { ...changes, table: changedFields(before?.table ?? null, changes.table) }
    : changes;
}

/** A connection's first changes are the whole view. */
export function withRoomChanges(before: RoomView | null, changes: RoomChanges): RoomView {
  const room = { ...before, ...changes };
  if (changes.table) room.table = { ...before?.table, ...changes.table };
  return room as RoomView;
}
