#!/usr/bin/env node
// `npx seven-boxes`. By now npm has installed the packages and built the app.
import { resolve } from 'node:path';
import { openApp, requireDesktop } from './setup/desktop.mjs';
import { setUpRuntime } from './setup/runtime.mjs';
import { runScript } from './setup/script.mjs';

// The app runs from its own folder, so a file's name must not depend on the current one.
const args = process.argv
  .slice(2)
  .flatMap((arg) => /^(--check)=(.+)/.exec(arg)?.slice(1) ?? arg)
  .map((arg) => (arg.startsWith('-') ? arg : resolve(arg)));

await runScript(async () => {
  const runtime = await setUpRuntime();
  requireDesktop();
  await openApp(runtime, args);
});
