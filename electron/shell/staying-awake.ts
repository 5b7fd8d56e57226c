import { powerSaveBlocker } from 'electron';
import type { App } from '../app/app.ts';

/** Nobody touches the laptop during a speech, and the projector must not go dark. */
export function stayAwakeWhileOpen(core: App): void {
  let blocker: number | null = null;
  function follow(): void {
    const open = Boolean(core.databaseFile.writer?.evening);
    if (open) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    if (open || blocker === null) return;
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
  core.watch(follow);
  follow();
}
