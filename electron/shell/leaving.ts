import { app, dialog, type BrowserWindow, type Event } from 'electron';
import type { Office } from '../office/office.ts';

/** A stick that has hung must not keep the laptop from being packed up. */
const LONGEST_CLOSING_MS = 30_000;

async function meansIt(dealer: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(dealer, {
    type: 'question',
    title: 'Seven Boxes',
    message: 'A round is being played. Quit anyway?',
    detail: 'Nothing will be lost: Seven Boxes will reopen on the same hand.',
    buttons: ['Keep playing', 'Quit'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

async function tellOfMissedBackup(warning: string): Promise<void> {
  await dialog.showMessageBox({
    type: 'warning',
    title: 'Seven Boxes',
    message: 'Every press is saved, but a backup was missed.',
    detail: warning,
  });
}

/** Closing the dealer's window and quitting are one thing: ask if in mid-round, back up, and go. */
export function superviseLeaving(dealer: BrowserWindow, office: Office): void {
  let stage: 'open' | 'leaving' | 'gone' = 'open';

  async function leave(): Promise<void> {
    stage = 'leaving';
    if (office.strongroom.pit?.midRound && !(await meansIt(dealer))) return void (stage = 'open');
    // Out of reach, so that no press comes after the closing backup.
    dealer.hide();
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_CLOSING_MS));
    try {
      await Promise.race([office.close(), patience]);
      const { warning } = office.backups.view;
      if (warning) await tellOfMissedBackup(warning);
    } finally {
      stage = 'gone';
      app.quit();
    }
  }

  function intercept(event: Event): void {
    if (stage === 'gone') return;
    event.preventDefault();
    if (stage === 'open') void leave();
  }
  dealer.on('close', intercept);
  app.on('before-quit', intercept);
}
