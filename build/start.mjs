import { openApp, requireDesktop } from './setup/desktop.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, script } from './setup/script.mjs';

await script(async () => {
  const runtime = await setUp();
  requireDesktop();
  await electronVite(['build', '--logLevel', 'warn']);
  await openApp(runtime, process.argv.slice(2));
});
