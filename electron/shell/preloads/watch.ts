import { ipcRenderer } from 'electron';
import { CHANNELS } from '../../contract/bridge.ts';

export function watch(show: (view: string, serial: number) => void): void {
  ipcRenderer.on(CHANNELS.view, (_event, view: string, serial: number) => show(view, serial));
  ipcRenderer.send(CHANNELS.watch);
}
