import { powerSaveBlocker } from 'electron';
import type { App } from '../app/app.ts';

/** Nobody touches the laptop during a speech, and the projector must not go dark. */
export function stayAwakeWhileOpen(core: App): void {
  let blocker: number | null = null;
  function updateBlocker(): void {
    const isOpen = Boolean(core.databaseFile.shown?.evening);
    if (isOpen) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    if (isOpen || blocker === null) return;
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
  core.watch(updateBlocker);
  updateBlocker();
}
