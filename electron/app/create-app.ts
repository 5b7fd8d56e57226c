import { App } from './app.ts';
import type { Dependencies } from './dependencies.ts';
import { Router } from './router.ts';

/** The app, and the router that is the only way into it. */
export function createApp(dependencies: Dependencies): { app: App; router: Router } {
  const app = new App(dependencies, (caller, request) => router.handle(caller, request));
  const router: Router = new Router(app);
  return { app, router };
}
