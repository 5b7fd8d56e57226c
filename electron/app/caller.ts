import { Refused, type Reply } from '../contract/refusal.ts';
import type { Evening } from '../core/evening.ts';
import type { Sender } from '../core/feature.ts';
import { roleAt, staffDeviceOf, type StaffDevice } from '../core/laptops/members.ts';

import type { Desktop } from './desktop.ts';
import { Padlock } from './padlock.ts';

/** Whoever sends a request: the dealer's window, another laptop, a guest's phone or a volunteer's. Its transport vouches for all of this. */
export interface Caller extends Sender {
  /** The evening that its commands and questions are for. Only the window ever works on the practice table. */
  readonly worksOn: 'real' | 'practice' | 'rehearsal' | 'laptopCheck';
  /** The padlock holds what the caller has unlocked. Another laptop asks for the PIN itself, and has none here. */
  readonly padlock: Padlock | null;
  /** The dialogs and windows that a task may use. Only the window has them. */
  readonly desktop?: Desktop;
}

/** The parts of the app that listen to a network reach `Router.handle` through such a function. */
export type Route = (caller: Caller, request: unknown) => Promise<Reply<unknown>>;

/** A laptop forwards a command to the one that holds its guest. The hub does so for its `staff` too. */
export function laptopCaller(
  evening: Evening,
  laptop: string,
  staff: string | null = null,
): Caller {
  const role = roleAt(evening, laptop);
  const device = staff === null ? null : role === 'dealer' && staffDeviceOf(evening, staff);
  if (staff && !device) throw new Refused('out-of-reach', 'That device is not known here yet.');
  return { role: device ? device.job : role, staff, worksOn: 'real', padlock: null };
}

/** A staff device is never sent the PIN, and may do only its job's own work. */
export const staffCaller = ({ id, job }: StaffDevice, worksOn: Caller['worksOn']): Caller => ({
  role: job,
  staff: id,
  worksOn,
  padlock: new Padlock(),
});

/** A phone is never sent the PIN, so its padlock never opens. */
export const phoneCaller = (worksOn: Caller['worksOn']): Caller => ({
  role: 'phone',
  staff: null,
  worksOn,
  padlock: new Padlock(),
});

export function requireDesktop({ desktop }: Caller): Desktop {
  if (!desktop) throw new Refused('not-allowed', 'That cannot be done from here.');
  return desktop;
}

/** A room round's clock presses what the dealer would, and has a padlock of its own. */
export const clockCaller = (worksOn: Caller['worksOn']): Caller => ({
  role: 'dealer',
  staff: null,
  worksOn,
  padlock: new Padlock(),
});
