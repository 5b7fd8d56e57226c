// The two pages, and the locked-down windows that they run in.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, BrowserWindow, protocol, type BrowserWindowConstructorOptions } from 'electron';

const SCHEME = 'app';
const BUILT = join(import.meta.dirname, '..');
const NIGHT = '#0A1210';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing has resolved any "..", and the path is left encoded so that none can reappear.
    const { pathname } = new URL(url);
    const type = CONTENT_TYPES[extname(pathname)];
    const body = type && (await readFile(join(BUILT, 'renderer', pathname)).catch(() => null));
    if (!type || !body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY },
    });
  });
}

/** A hidden window, loading one of the pages. */
export function pageWindow(
  page: 'dealer' | 'projector',
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    backgroundColor: NIGHT,
    webPreferences: {
      preload: join(BUILT, 'preload', `${page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    if (event.url !== window.webContents.getURL()) event.preventDefault();
  });
  const hotReload = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
  void window.loadURL(`${hotReload ?? `${SCHEME}://seven-boxes`}/${page}/index.html`);
  return window;
}
