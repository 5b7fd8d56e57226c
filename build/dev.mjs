import { asDesktopApp, displayFlags, requireDesktop, sandboxFlags } from './setup/desktop.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, script } from './setup/script.mjs';

await script(async () => {
  await setUp();
  requireDesktop();
  const flags = [...sandboxFlags, ...displayFlags, ...process.argv.slice(2)];
  await electronVite(['dev', '--watch', '--', ...flags], asDesktopApp);
});
