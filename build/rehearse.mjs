import { setUp } from './setup/runtime.mjs';
import { electronVite, run, runScript } from './setup/script.mjs';

await runScript(async () => {
  const runtime = await setUp();
  await electronVite(['build', '--logLevel', 'warn']);
  await run(runtime, ['out/main/rehearse.cjs', ...process.argv.slice(2)], {
    ELECTRON_RUN_AS_NODE: '1',
  });
});
