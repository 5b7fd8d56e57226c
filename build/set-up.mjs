import { setUp } from './setup/runtime.mjs';
import { runScript } from './setup/script.mjs';

await runScript(async () => void (await setUp()));
