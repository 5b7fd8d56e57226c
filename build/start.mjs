import { openApp, requireDesktop } from './setup/desktop.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, runScript } from './setup/script.mjs';

await runScript(async () => {
  const runtime = await setUp();
  requireDesktop();
  await electronVite(['build', '--logLevel', 'warn']);
  await openApp(runtime, process.argv.slice(2));
});
