import type { PlayerRow } from '../../contract/crowd/views.ts';
import type { Evening } from '../../core/evening.ts';
import { chipsOwned } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { stateOf } from '../../features/crowd/crowd.ts';
import type { CrowdStanding } from '../../features/crowd/points.ts';
import { likelyGuests } from '../../features/joining/typed-names.ts';

const ORDER: readonly PlayerRow['state'][] = ['waiting', 'unconfirmed', 'confirmed', 'removed'];

/** The host's one list: every typed name, and every guest whose phone is here or has scored. */
export function playerRows(
  evening: Evening,
  present: ReadonlySet<string>,
  points: ReadonlyMap<string, CrowdStanding>,
): PlayerRow[] {
  const { crowd, guests } = evening;
  const listed = new Set(
    [...crowd.typed, ...present, ...points.keys()].flatMap((id) =>
      guests.row(id) ? guests.get(id) : [],
    ),
  );
  const likely = likelyGuests(
    evening,
    [...listed].filter(({ role }) => role === 'unconfirmed'),
  );
  return [...listed]
    .map((guest) => ({
      ...pick(guest, 'id', 'number', 'name'),
      state: stateOf(guests, guest),
      chips: chipsOwned(guest.balances),
      points: points.get(guest.id)?.points ?? 0,
      connected: present.has(guest.id),
      likely: (guest.role === 'unconfirmed' && !guest.removed ? likely(guest) : []).map((match) =>
        pick(match, 'id', 'name', 'team'),
      ),
    }))
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || a.number - b.number);
}
