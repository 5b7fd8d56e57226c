// The evening's own record of its PIN, by which other laptops go.
import { replyWith } from '../contract/refusal.ts';
import { differ, valueOf } from '../evening/edits/edits.ts';
import { isMain } from '../evening/evening.ts';
import type { State } from '../evening/state.ts';
import type { EveningWriter } from '../evening/writer.ts';
import type { Device } from './device.ts';
import type { HostPin } from './host-pin.ts';

interface PinHolder {
  readonly writer: EveningWriter;
  readonly databaseFile: { readonly writer: EveningWriter | null };
  readonly pin: HostPin;
  readonly device: Device;
}

const hasSharedPin = ({ evening }: State): boolean =>
  evening.live !== null || evening.edits.has('pin');

/** Makes the evening's record of its PIN say what this laptop goes by. */
export function recordPin({ writer, pin, device }: PinHolder, state: State): void {
  const secret = pin.secretFor(state);
  if (secret === 'unreadable' || !isMain(state.evening, state.table)) return;
  const shared = secret && {
    ...secret,
    device: pin.isOwnFor(state) ? device.id : (valueOf(state.evening.edits, 'pin')?.device ?? null),
  };
  if (differ(shared, valueOf(state.evening.edits, 'pin') ?? null))
    writer.act({ type: 'share-pin', pin: shared }, state.evening.id);
}

/** The main laptop's PIN can change with no command: by a restore, or by the cure for a forgotten one. */
export function followPin(app: PinHolder): void {
  const state = app.databaseFile.writer?.state;
  if (state && hasSharedPin(state) && !state.evening.live?.restored)
    replyWith(() => recordPin(app, state));
}
