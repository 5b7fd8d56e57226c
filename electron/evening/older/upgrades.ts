import { requireStored, type Evening } from '../../core/evening.ts';
import type { OwnCommand } from '../features.ts';
import type { Store } from '../store.ts';
import { recordsOfOlder } from './records.ts';

/** The commands that give records to an evening that an older version left without any. */
export function upgradesFor(evening: Evening, store: Store): OwnCommand[] {
  if (evening.live ?? store.records.any(evening.id)) return [];
  const records = recordsOfOlder(requireStored(store.file(evening.id)));
  return [
    { type: 'add-older-records', records },
    ...evening.guests.all().map(({ id }) => ({ type: 'recount', guest: id }) as const),
  ];
}
