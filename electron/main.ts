// V8 keeps what it has compiled of the app, so that later launches need not compile it again.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { systemFolder } from './shell/system-folders.ts';

/** After this long, the cache also holds the functions that a launch calls. */
const LAUNCHED_MS = 2000;

const folder = systemFolder('userData');
if (folder) enableCompileCache(join(folder, 'Code Cache', 'main'));
setTimeout(flushCompileCache, LAUNCHED_MS);
void import('./launch.ts');
