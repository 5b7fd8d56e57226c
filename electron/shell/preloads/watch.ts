import { ipcRenderer } from 'electron';
import { CHANNELS } from '../../contract/bridge.ts';

export function watch(show: (view: string) => void): void {
  ipcRenderer.on(CHANNELS.view, (_event, view: string) => show(view));
  ipcRenderer.send(CHANNELS.watch);
}
