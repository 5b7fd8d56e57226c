// The only channel between the windows and the main process. Every message's sender is checked here,
// and its shape by the router.
import {
  app,
  ipcMain,
  type BrowserWindow,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  type WebContents,
} from 'electron';
import type { App } from '../app/app.ts';
import type { Desktop } from '../app/desktop.ts';
import type { LazyCode } from '../app/lazy-code.ts';
import { questionRevisions } from '../app/questions.ts';
import type { Router } from '../app/router.ts';
import { CHANNELS } from '../contract/bridge.ts';
import { fileDialogs } from './file-dialogs.ts';
import { pageAddress, type Page } from './pages.ts';
import { printToPdf } from './printer.ts';
import type { Projector } from './projector/projector.ts';
import { listSeparatorIn, roomLanguageIn } from './region.ts';

export function serveWindows(
  core: App,
  router: LazyCode<Router>,
  dealer: BrowserWindow,
  projector: Projector,
): void {
  const desktop: Desktop = {
    ...fileDialogs(dealer),
    printToPdf,
    orderProjector: (order) => projector.obey(order),
    projectorPicture: () => projector.picture(),
    loadLaptopCheck: async () =>
      (await import('./laptop-check/start.ts')).checkStarter(core, dealer, projector),
  };
  const pages: Record<Page, () => WebContents | undefined> = {
    dealer: () => (dealer.isDestroyed() ? undefined : dealer.webContents),
    projector: () => projector.window.page,
  };
  const listSeparator = listSeparatorIn(app.getSystemLocale(), app.getLocaleCountryCode());
  const laptopLanguage = roomLanguageIn(
    app.getPreferredSystemLanguages(),
    app.getLocaleCountryCode(),
  );
  const views = {
    dealer: () => ({
      ...core.dealerView(),
      projector: projector.status,
      listSeparator,
      laptopLanguage,
      revisions: questionRevisions(core),
    }),
    projector() {
      const view = core.projectorView();
      // Until an evening is open, the room is greeted in the laptop's language.
      const language = view.brand.title === null ? laptopLanguage : view.language;
      return { ...view, language, ...projector.framing };
    },
  };
  const everyPage = Object.keys(views) as Page[];
  /** Each listening page was last sent this view. Much that happens elsewhere changes nothing in it. */
  const sent: Partial<Record<Page, string>> = {};

  /** A message must come from that very window's top frame, while it shows our own page. */
  const isFrom = (
    page: Page,
    { sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
  ): boolean =>
    sender === pages[page]() &&
    senderFrame === sender.mainFrame &&
    senderFrame.url === pageAddress(page);

  /** Never throws, so that one window's fault does not cost the other its view. */
  function publish(page: Page): void {
    try {
      const contents = pages[page]();
      if (!(page in sent) || !contents || contents.isCrashed()) return;
      const view = JSON.stringify(views[page]());
      if (view === sent[page]) return;
      const serial = page === 'projector' ? core.projectorProgress.noteSent() : 0;
      contents.send(CHANNELS.view, (sent[page] = view), serial);
    } catch (error) {
      core.dependencies.log.error(`Could not show the ${page}’s view`, error);
    }
  }
  core.watch(() => everyPage.forEach(publish));
  projector.window.onChange = () => publish('dealer');
  ipcMain.on(CHANNELS.watch, (event) => {
    const loaded = everyPage.find((page) => isFrom(page, event));
    if (!loaded) return;
    // A window that has loaded again shows the table as it stands, so the other must too.
    if (loaded in sent) projector.obey({ kind: 'skip-ahead' });
    sent[loaded] = '';
    everyPage.forEach(publish);
  });

  ipcMain.on(CHANNELS.shown, (event, serial: unknown) => {
    if (isFrom('projector', event) && Number.isInteger(serial))
      core.projectorProgress.noteShown(Number(serial));
  });

  ipcMain.handle(
    CHANNELS.request,
    async (event, request: unknown, pin: unknown, anyway: unknown) => {
      if (isFrom('dealer', event))
        return (await router.load()).handle(core.windowCaller(desktop), request, pin, anyway);
      core.dependencies.log.warn('Turned away a request that was not from the dealer’s window');
      throw new Error('Only the dealer’s window may ask that');
    },
  );
}
