import { app, dialog, type BrowserWindow, type Event, type MessageBoxOptions } from 'electron';
import type { App } from '../app/app.ts';
import { allStakesOn, roundInPlay } from '../features/table/table.ts';
import { onShutdown } from './shutdown.ts';

/** A stick that has hung must not keep the laptop from being packed up. */
const LONGEST_CLOSING_MS = 30_000;

type Question = Pick<MessageBoxOptions, 'message' | 'detail'>;

function questionFor({ databaseFile }: App): Question | null {
  const table = databaseFile.shown?.evening?.table;
  if (table && roundInPlay(table)) {
    return {
      message: 'A round is being played. Quit anyway?',
      detail: 'Nothing will be lost: Seven Boxes will reopen on the same hand.',
    };
  }
  if (!table || allStakesOn(table).length === 0) return null;
  return {
    message: 'There are bets on the table. Quit anyway?',
    detail: 'Nothing will be lost: Seven Boxes will reopen with the same bets down.',
  };
}

async function confirmQuit(
  dealer: BrowserWindow,
  question: Question,
  signal: AbortSignal,
): Promise<boolean> {
  // The question hangs from the dealer's window, and would not be seen while that is minimised.
  if (dealer.isMinimized()) dealer.restore();
  const { response } = await dialog.showMessageBox(dealer, {
    ...question,
    type: 'question',
    title: 'Seven Boxes',
    buttons: ['Keep playing', 'Quit'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
    signal,
  });
  return response === 1;
}

async function tellOfMissedBackup(warning: string, signal: AbortSignal): Promise<void> {
  await dialog.showMessageBox({
    type: 'warning',
    title: 'Seven Boxes',
    message: 'Every press is saved, but a backup was missed.',
    detail: warning,
    signal,
  });
}

/**
 * Closing the dealer's window and quitting are one thing: ask if chips are at stake, back up, and go.
 * A shutdown asks nothing, and takes down whatever is being asked.
 */
export function superviseLeaving(dealer: BrowserWindow, core: App): void {
  let stage: 'open' | 'leaving' | 'gone' = 'open';
  const shutdown = new AbortController();
  const { signal } = shutdown;

  async function leave(): Promise<void> {
    if (stage !== 'open') return;
    stage = 'leaving';
    const question = !signal.aborted && questionFor(core);
    if (question && !(await confirmQuit(dealer, question, signal)) && !signal.aborted)
      return void (stage = 'open');
    // The window is put out of reach, so that no command follows the closing backup. Windows delays a shutdown
    // only for an app that has a window showing.
    if (signal.aborted) dealer.setEnabled(false);
    else dealer.hide();
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_CLOSING_MS));
    try {
      await Promise.race([core.close(), patience]);
      const { warning } = core.backups.view;
      if (warning && !signal.aborted) await tellOfMissedBackup(warning, signal);
    } finally {
      stage = 'gone';
      // macOS disables a window by hanging a sheet from it, and closes none that has one.
      dealer.setEnabled(true);
      app.quit();
    }
  }

  function intercept(event: Event): void {
    if (stage === 'gone') return;
    event.preventDefault();
    void leave();
  }
  dealer.on('close', intercept);
  app.on('before-quit', intercept);
  onShutdown(dealer, () => {
    shutdown.abort();
    void leave();
  });
}
