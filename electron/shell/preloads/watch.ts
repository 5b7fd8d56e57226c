import { ipcRenderer } from 'electron';
import { CHANNELS } from '../../contract/bridge.ts';

export function watch<View>(show: (view: View) => void): void {
  ipcRenderer.on(CHANNELS.view, (_event, view: View) => show(view));
  ipcRenderer.send(CHANNELS.watch);
}
