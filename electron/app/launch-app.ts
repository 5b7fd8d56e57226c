import { App } from './app.ts';
import type { Dependencies } from './dependencies.ts';
import { loadLazily, type LazyCode } from './lazy-code.ts';
import type { Router } from './router.ts';

export interface LaunchedApp {
  readonly app: App;
  readonly router: LazyCode<Router>;
}

/**
 * Starts the app with only what its windows need to draw. The router, which brings every request's
 * schema, and the inspection of the database wait until `windowsAreUp`, or for the first request.
 */
export function launchApp(dependencies: Dependencies, windowsAreUp: Promise<unknown>): LaunchedApp {
  const app = new App(dependencies, async (caller, request) =>
    (router.get() ?? (await router.load())).handle(caller, request),
  );
  const router: LazyCode<Router> = loadLazily(async () => {
    const { Router } = await import('./router.ts');
    if (app.databaseFile.preview) await app.open();
    return new Router(app);
  });
  void windowsAreUp.then(router.load);
  return { app, router };
}

/** Shows the saved evenings unchecked if it can, and otherwise opens them now. */
export function openSoon(app: App): void {
  if (!app.databaseFile.openPreview()) void app.open();
}
