import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type DealerBridge } from '../../contract/bridge.ts';
import { watch } from './watch.ts';

contextBridge.exposeInMainWorld('dealer', {
  watch,
  send: (command, pin) => ipcRenderer.invoke(CHANNELS.command, command, pin),
  run: (errand, pin) => ipcRenderer.invoke(CHANNELS.errand, errand, pin),
  ask: (question) => ipcRenderer.invoke(CHANNELS.question, question),
  preview: () => ipcRenderer.invoke(CHANNELS.preview),
  onMenu: (obey) => void ipcRenderer.on(CHANNELS.menu, (_event, choice) => obey(choice)),
  onFile: (offer) => void ipcRenderer.on(CHANNELS.file, (_event, file) => offer(file)),
} satisfies DealerBridge);
