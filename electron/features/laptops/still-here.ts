import { guestsNamedBy } from '../../core/declared-records.ts';
import type { Evening } from '../../core/evening.ts';
import { guestTiesOf, type Context } from '../../core/feature.ts';
import { ofKind, type EveningRecord, type Fact } from '../../core/records/record.ts';
import { distinctGuests } from '../guest-list/index.ts';
import { stakesOn } from '../table/index.ts';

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
  const named = records.flatMap((record) => guestsNamedBy(features, record));
  return distinctGuests(evening, named)
    .filter(({ id, presence, removed }) =>
      removed ? tied.has(id) : presence === 'cashed-out' && marked.has(id) && staking.has(id),
    )
    .map(({ id }) => ({ kind: 'presence', guest: id, value: 'here' }));
}
