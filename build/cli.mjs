// Usage: cli.mjs VERB FILE…. Only `totals` and `donations` need SQLite, and so Electron's Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setUpRuntime } from './setup/runtime.mjs';
import { root, runScript } from './setup/script.mjs';

const [verb, ...args] = process.argv.slice(2);

if (verb === 'totals' || verb === 'donations') {
  await runScript(async () => {
    // Whatever the set-up has to say goes to standard error, which leaves the output to the answer.
    const setUp = spawnSync(process.execPath, [join(root, 'build/set-up.mjs')], {
      stdio: ['inherit', 2, 2],
    });
    const { status } =
      setUp.status === 0
        ? spawnSync(await setUpRuntime(), [join(root, 'electron/cli/main.ts'), verb, ...args], {
            stdio: 'inherit',
            env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
          })
        : setUp;
    process.exitCode = status ?? 1;
  });
} else {
  const { register } = await import('tsx/esm/api');
  register();
  await import(new URL('../electron/cli/main.ts', import.meta.url).href);
}
