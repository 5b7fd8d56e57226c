import { contextBridge, ipcRenderer } from 'electron';
import {
  CHANNELS,
  type DealerBridge,
  type MenuChoice,
  type OpenedFile,
} from '../../contract/bridge.ts';
import { watch } from './watch.ts';

/** What comes before the page is listening, such as the file that launched the app, waits for it. */
function holdUntilHeard<Message>(channel: string): (listener: (message: Message) => void) => void {
  const listening = Promise.withResolvers<(message: Message) => void>();
  ipcRenderer.on(channel, (_event, message: Message) => {
    void listening.promise.then((listener) => listener(message));
  });
  return listening.resolve;
}

contextBridge.exposeInMainWorld('dealer', {
  watch,
  send: (...sent) => ipcRenderer.invoke(CHANNELS.request, ...sent),
  onMenu: holdUntilHeard<MenuChoice>(CHANNELS.menu),
  onFile: holdUntilHeard<OpenedFile>(CHANNELS.file),
} satisfies DealerBridge);
