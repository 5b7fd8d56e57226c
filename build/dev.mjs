import { asDesktopApp, displayFlags, requireDesktop, sandboxFlags } from './setup/desktop.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, runScript } from './setup/script.mjs';

await runScript(async () => {
  await setUp();
  requireDesktop();
  const flags = [...sandboxFlags, ...displayFlags, ...process.argv.slice(2)];
  await electronVite(['dev', '--watch', '--', ...flags], asDesktopApp);
});
