const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('bare', {
  press: (name) => ipcRenderer.invoke('press', name),
  watch: (show) => void ipcRenderer.on('view', (_event, view) => show(view)),
});
