// V8 keeps what it has compiled of the rest, so that later launches need not compile it again.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { systemFolder } from './shell/system-folders.ts';

/** By then it also has the functions that a launch calls. */
const LAUNCHED_MS = 2000;

// As near to `SMALL_HEAP` as a process that has already started can come.
setFlagsFromString('--semi-space-growth-factor=1');
setFlagsFromString('--heap-growing-percent=30');

const folder = systemFolder('userData');
if (folder) enableCompileCache(join(folder, 'Code Cache', 'main'));
setTimeout(flushCompileCache, LAUNCHED_MS);
void import('./launch.ts');
