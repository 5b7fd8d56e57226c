import { screen, type BrowserWindow } from 'electron';
import { pageWindow } from './pages.ts';
import { dealerScreen } from './placement.ts';

export function openDealerWindow(): BrowserWindow {
  const { workArea } = dealerScreen(screen.getAllDisplays(), screen.getPrimaryDisplay());
  const window = pageWindow('dealer', {
    ...workArea,
    minWidth: 960,
    minHeight: 520,
    autoHideMenuBar: true,
  });
  window.once('ready-to-show', () => {
    window.maximize();
    window.show();
  });
  return window;
}
