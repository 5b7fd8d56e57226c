import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type DealerBridge } from '../../contract/bridge.ts';
import { watch } from './watch.ts';

contextBridge.exposeInMainWorld('dealer', {
  watch,
  send: (command) => ipcRenderer.invoke(CHANNELS.command, command),
  findGuests: (search) => ipcRenderer.invoke(CHANNELS.findGuests, search),
  exportTotals: (session) => ipcRenderer.invoke(CHANNELS.exportTotals, session),
  showProjector: () => ipcRenderer.invoke(CHANNELS.showProjector),
} satisfies DealerBridge);
