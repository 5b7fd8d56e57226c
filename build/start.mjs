import { asDesktopApp, displayFlags, requireDesktop, sandboxFlags } from './setup/desktop.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, run, script } from './setup/script.mjs';

await script(async () => {
  const runtime = await setUp();
  requireDesktop();
  await electronVite(['build', '--logLevel', 'warn']);
  await run(
    runtime,
    ['.', ...sandboxFlags, ...displayFlags, ...process.argv.slice(2)],
    asDesktopApp,
  );
});
