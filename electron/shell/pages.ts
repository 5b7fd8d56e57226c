// The pages, and the locked-down windows that they run in.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import {
  BrowserWindow,
  protocol,
  type BrowserWindowConstructorOptions,
  type ProtocolResponse,
} from 'electron';
import { LOGOS_ADDRESS } from '../contract/show/show.ts';

const SCHEME = 'app';
const HOST = 'seven-boxes';
const BUILD_FOLDER = join(import.meta.dirname, '..');
const BACKGROUND = '#0A1210';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types vue',
].join('; ');

/** These pages are told of the evening. The third, `paper`, is handed one thing to lay out. */
export type Page = 'dealer' | 'projector';

/** Vite's server exists under `npm run dev`, and never otherwise. */
export const hotReloadServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const pageAddress = (page: Page | 'paper'): string =>
  `${hotReloadServer ?? `${SCHEME}://${HOST}`}/${page}/index.html`;

export const OUR_ADDRESSES = `${SCHEME}://${HOST}/*`;

export const isOurs = (url: string): boolean =>
  url.startsWith(`${SCHEME}://${HOST}/`) ||
  (hotReloadServer !== undefined && new URL(url).host === new URL(hotReloadServer).host);

/** This function must be called before the app is ready. */
export function preparePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function serveBuiltFile(url: string): Promise<ProtocolResponse> {
  // Only plain names pass, so no spelling of ".." or of a backslash can leave the folder.
  const { pathname } = new URL(url);
  const type =
    isOurs(url) && /^(\/[\w-][\w.-]*)+$/.test(pathname) && CONTENT_TYPES[extname(pathname)];
  const body = type && (await readFile(join(BUILD_FOLDER, 'renderer', pathname)).catch(() => null));
  return responseWith(body || undefined, type || '');
}

function responseWith(body: Uint8Array | undefined, type: string): ProtocolResponse {
  if (!body) return { statusCode: 404, data: Buffer.alloc(0) };
  return {
    data: Buffer.from(body),
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  };
}

export function servePages(logo: (id: string) => Uint8Array | undefined): void {
  protocol.handle('file', () => new Response(null, { status: 404 }));
  // `handle` is avoided here: its first request loads the whole of Node's `fetch`, a tenth of a launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    if (url.startsWith(LOGOS_ADDRESS))
      answer(responseWith(logo(url.slice(LOGOS_ADDRESS.length)), 'image/png'));
    else void serveBuiltFile(url).then(answer);
  });
}

export function createPageWindow(
  page: Page | 'paper',
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: page === 'paper' ? undefined : join(BUILD_FOLDER, 'preload', `${page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: hotReloadServer !== undefined,
      disableDialogs: true,
      backgroundThrottling: false,
    },
  });
  void window.loadURL(pageAddress(page));
  return window;
}
