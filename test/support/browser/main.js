// Electron's Chromium as a plain browser, so that the tests need no other. Each window keeps its own storage.
import { app, BrowserWindow } from 'electron';

let phones = 0;
globalThis.openPhone = () =>
  new BrowserWindow({
    show: false,
    webPreferences: { offscreen: true, spellcheck: false, partition: `phone ${phones++}` },
  }).loadURL('about:blank');

app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
app.commandLine.appendSwitch('no-proxy-server');
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
