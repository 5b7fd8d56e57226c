import { screen, type BrowserWindow } from 'electron';
import icon from '../../resources/window-icon.png?asset';
import type { Log } from '../office/log.ts';
import { pageWindow } from './pages.ts';
import { dealerScreen } from './placement.ts';
import { keepAlive } from './watchdog.ts';

export function openDealerWindow(log: Log): BrowserWindow {
  const { workArea } = dealerScreen(screen.getAllDisplays(), screen.getPrimaryDisplay());
  const window = pageWindow('dealer', {
    ...workArea,
    icon,
    minWidth: 960,
    minHeight: 520,
  });
  window.once('ready-to-show', () => {
    window.maximize();
    window.show();
  });
  keepAlive(window, 'dealer’s', log);
  return window;
}
