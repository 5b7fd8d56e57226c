// The evening's own record of its PIN, by which other laptops go.
import { replyWith } from '../contract/refusal.ts';
import { isMain, type Evening } from '../core/evening.ts';
import { differ, valueOf } from '../core/records/edits.ts';
import type { AppParts } from './app-parts.ts';

const needsRecordedPin = (evening: Evening): boolean =>
  evening.live !== null || evening.edits.has('pin');

/** Makes the evening's record of its PIN say what this laptop goes by. */
export function recordPin({ writer, pin, device }: AppParts, evening: Evening): void {
  const secret = pin.secretFor(evening);
  if (secret === 'unreadable' || !isMain(evening)) return;
  const recorded = secret && {
    ...secret,
    device: pin.isOwnFor(evening) ? device.id : (valueOf(evening.edits, 'pin')?.device ?? null),
  };
  if (differ(recorded, valueOf(evening.edits, 'pin') ?? null))
    writer.applyOwn({ type: 'share-pin', pin: recorded }, evening.id);
}

/** The main laptop's PIN can change with no command: by a restore, or by the cure for a forgotten one. */
export function followPin(app: AppParts): void {
  const evening = app.openEvening;
  if (evening && needsRecordedPin(evening) && !evening.live?.restored)
    replyWith(() => recordPin(app, evening));
}
