import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type ProjectorBridge } from '../../contract/bridge.ts';
import { watch } from './watch.ts';

contextBridge.exposeInMainWorld('projector', {
  watch,
  shown: (serial) => ipcRenderer.send(CHANNELS.shown, serial),
} satisfies ProjectorBridge);
