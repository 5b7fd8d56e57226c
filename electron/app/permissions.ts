// Who may send each request, and whether it needs the host's PIN, as its declaration says.
import { Refused } from '../contract/refusal.ts';
import type { Request } from '../contract/requests.ts';
import type { Change } from '../core/change.ts';
import type { Evening } from '../core/evening.ts';
import type { CommandDeclaration, SendersWork } from '../core/feature.ts';
import type { Permission, PinScope } from '../core/permissions.ts';
import { COMMANDS, QUESTIONS } from '../evening/features.ts';
import type { Caller } from './caller.ts';
import { CHECK_RUNNERS } from './laptop-check/tasks.ts';
import { SLOW_QUESTIONS } from './questions.ts';
import { TASKS } from './tasks.ts';

type Declaration = Pick<
  CommandDeclaration,
  'from' | 'ownWorkOf' | 'ownWorkIf' | 'pin' | 'isForwarded'
> &
  Pick<Permission, 'readsCopy'>;

/** Every request's declaration, by its type. */
export const DECLARATIONS: Readonly<Record<Request['type'], Declaration>> = {
  ...COMMANDS,
  ...QUESTIONS,
  ...TASKS,
  ...SLOW_QUESTIONS,
};

/** The window shows no real evening while the laptop is checked, so a stray key must change none. */
const DURING_A_CHECK = [...Object.keys(CHECK_RUNNERS), 'projector', 'choose-adapter', 'lock'];

export function requireAllowed({ role, staff, padlock, worksOn }: Caller, request: Request): void {
  if (worksOn === 'laptopCheck' && 'id' in request && !DURING_A_CHECK.includes(request.type))
    throw new Refused('wrong-moment', 'Leave the check of this laptop first.');
  const { from, ownWorkOf, isForwarded } = DECLARATIONS[request.type];
  const isAllowed = staff
    ? ownWorkOf?.includes(role) && !('evening' in request)
    : ownWorkOf?.includes(role) || from.includes(role);
  // A request that is not checked against the PIN here must be one that a laptop may forward.
  if (!isAllowed || !(padlock ?? isForwarded))
    throw new Refused('not-allowed', 'That cannot be done from here.');
}

/** Whether the request is the caller's own work as things stand, and so needs no PIN. */
export function isOwnWork({ role }: Caller, request: Request, work: () => SendersWork): boolean {
  const { ownWorkOf = [], ownWorkIf } = DECLARATIONS[request.type];
  return ownWorkOf.includes(role) && (ownWorkIf?.(request as never, work()) ?? true);
}

/** Gives what the PIN is needed for, if anything. A command comes with the evening and with what it would change. */
export function pinScope(
  request: Request,
  evening?: Evening,
  change?: Change,
): PinScope | undefined {
  const { pin } = DECLARATIONS[request.type];
  if (change?.pin) return change.pin;
  return typeof pin === 'function' ? pin(request as never, evening as Evening) : pin;
}
