// Usage: test.mjs SUITE [arguments for its runner].
import { installLinuxPackages, isOnPath } from './setup/linux-packages.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, inPackages, run, runScript, Stop } from './setup/script.mjs';
import { withTestDisplays } from './setup/test-displays.mjs';
import { withWine } from './setup/wine.mjs';

/**
 * A suite is a run of Vitest, or of something that needs the built app and a display, or both.
 * @typedef {{ unit?: string[], samples?: 'full', app?: string[], displays?: number, needsWebKit?: true }} Suite
 */

const playwright = (/** @type {string} */ project, /** @type {string[]} */ ...args) => [
  inPackages('@playwright/test/cli.js'),
  'test',
  `--project=${project}`,
  ...args,
];

/** An end-to-end test spends half its time waiting for a window, so two share the machine. */
const e2e = (/** @type {string[]} */ ...args) => ({ app: playwright('e2e', ...args), displays: 2 });

/** @type {Record<string, Suite>} */
const SUITES = {
  quick: { unit: ['--tags-filter=!slow'], ...e2e('--grep=@quick') },
  rest: {
    unit: ['--tags-filter=slow or sampled'],
    samples: 'full',
    ...e2e('--grep-invert=@quick'),
    needsWebKit: true,
  },
  all: { unit: [], samples: 'full', ...e2e(), needsWebKit: true },
  unit: { unit: [], samples: 'full' },
  wine: { unit: ['--config=test/wine/vitest.config.ts'] },
  e2e: { ...e2e(), needsWebKit: true },
  packaged: { app: playwright('packaged') },
  screenshots: { app: playwright('screenshots') },
  soak: { app: ['test/simulation/soak.ts'] },
  bench: { app: ['test/bench/bench.ts'] },
};

// Both runners use Electron's own Node, so tests meet the SQLite and the runtime that ship.
const AS_NODE = { ELECTRON_RUN_AS_NODE: '1' };

await runScript(async () => {
  const [name = 'quick', ...args] = process.argv.slice(2);
  const { unit, samples = 'small', app, displays = 1, needsWebKit } = SUITES[name] ?? {};
  if (!SUITES[name] || (unit && app && args.length > 0)) {
    throw new Stop('To pass arguments, use npm run test:unit -- … or npm run test:e2e -- …');
  }
  const runtime = await setUp();
  const pressesRealKeys = displays > 1 || name === 'packaged';
  if (pressesRealKeys && process.platform === 'linux' && !isOnPath('xdotool')) {
    await installLinuxPackages(['xdotool'], 'The tests need xdotool to press real keys.');
  }
  if (needsWebKit && process.platform === 'linux' && !isOnPath('WebKitWebDriver')) {
    await installLinuxPackages(
      ['webkit2gtk-driver'],
      'The tests need WebKit to try the phones’ page.',
    );
  }

  if (unit) {
    const vitest = [inPackages('vitest/vitest.mjs'), 'run', ...unit, ...args];
    const runVitest = (env = {}) => run(runtime, vitest, { ...AS_NODE, SAMPLES: samples, ...env });
    await (name === 'wine' ? withWine(runVitest) : runVitest());
  }
  if (app) {
    if (name !== 'packaged') await electronVite(['build', '--logLevel', 'warn']);
    await withTestDisplays(displays, (display) =>
      run(runtime, [...app, ...args], { ...AS_NODE, ...display }),
    );
  }
});
