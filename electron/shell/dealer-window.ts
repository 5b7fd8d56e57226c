import { app, screen, type BrowserWindow } from 'electron';
import icon from '../../resources/window-icon.png?asset';
import type { Dependencies } from '../app/dependencies.ts';
import { createPageWindow } from './pages.ts';
import { dealerScreen } from './projector/placement.ts';
import { setUpFileIn } from './projector/set-up.ts';
import { keepAlive } from './watchdog.ts';

export function openDealerWindow({ folder, log }: Dependencies): BrowserWindow {
  const { choice } = setUpFileIn(folder).value;
  const { workArea } = dealerScreen(screen.getAllDisplays(), screen.getPrimaryDisplay(), choice);
  const window = createPageWindow('dealer', {
    ...workArea,
    icon,
    minWidth: 960,
    minHeight: 520,
  });
  keepAlive(window, 'dealer’s', log);

  function comeForward(): void {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  }
  // With the projector's window showing, macOS restores nothing at a click on the Dock.
  app.on('second-instance', comeForward).on('open-file', comeForward).on('activate', comeForward);
  return window;
}
