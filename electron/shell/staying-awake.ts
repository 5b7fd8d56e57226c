import { powerSaveBlocker } from 'electron';
import type { Office } from '../office/office.ts';

/** Nobody touches the laptop during a speech, and the wall must not go dark. */
export function stayAwakeWhileOpen(office: Office): void {
  let blocker: number | null = null;
  function follow(): void {
    const open = office.strongroom.pit?.isOpen ?? false;
    if (open) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    if (open || blocker === null) return;
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
  office.watch(follow);
  follow();
}
