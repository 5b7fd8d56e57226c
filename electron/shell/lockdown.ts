// Whatever a page may come to hold, it can go nowhere, open nothing and reach nobody.
import { app, session } from 'electron';
import { hotReloadServer, isOurs, OUR_ADDRESSES } from './pages.ts';

/** This function must be called before the app is ready. */
export function lockDown(): void {
  // Not even Chromium's own services can find a host.
  if (!hotReloadServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  // Chromium must not go looking for a proxy.
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const hotReloading = hotReloadServer && event.url === contents.getURL();
      if (!hotReloading) event.preventDefault();
    });
  });

  app.on('session-created', (created) => {
    // Switched off or not, the spell checker downloads a dictionary for each of its languages.
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });

  void app.whenReady().then(() => {
    const { defaultSession } = session;
    defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.on('will-download', (event) => event.preventDefault());
    defaultSession.webRequest.onBeforeRequest(
      { urls: ['<all_urls>'], excludeUrls: [OUR_ADDRESSES] },
      ({ url }, answer) => answer({ cancel: !isOurs(url) && !url.startsWith('devtools:') }),
    );
  });
}
