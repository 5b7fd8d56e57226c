import type { StaffPage } from '../../contract/staff/views.ts';
import type { Evening } from '../../core/evening.ts';
import { staffAtWork, staffOf } from '../../core/laptops/members.ts';

/** The host's page of staff, with nothing listening. `connected` are the keys that are in use. */
export function staffPage(evening: Evening, connected: ReadonlySet<string> = new Set()): StaffPage {
  const keys = new Map(staffAtWork(evening).map(({ id, key }) => [id, key]));
  const devices = staffOf(evening).map((device) => {
    const key = keys.get(device.id);
    return {
      ...device,
      state: key ? (connected.has(key) ? 'connected' : 'cut-off') : 'ended',
    } as const;
  });
  return { address: null, reach: 'untried', wifi: evening.crowd.wifi, invitation: null, devices };
}
