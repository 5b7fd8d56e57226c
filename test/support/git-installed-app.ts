// The last commit, installed by npm from its git address, away from the checkout, and started by npx.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PackagedApp } from './packaged-app.ts';

/** `npm run` tells a script where the checkout is, and puts the checkout's programs on its path. */
function asInNewTerminal(env) {
  const own = Object.entries(env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|ELECTRON_RUN_AS_NODE|INIT_CWD)/.test(name),
  );
  const path = env.PATH.split(':').filter((folder) => !folder.includes('node_modules'));
  return { ...Object.fromEntries(own), PATH: path.join(':') };
}

export class GitInstalledApp extends PackagedApp {
  start(flags, env) {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
    const options = { cwd: this.folder, env: asInNewTerminal(env) };
    // Without this, npm would install into any folder above that has packages.
    writeFileSync(join(this.folder, 'package.json'), '{}');
    execFileSync('npm', ['install', `git+${pathToFileURL('.')}#${commit}`], options);
    // With `--no`, npx runs what was installed or nothing. It leads a group, which `kill` ends.
    return spawn('npx', ['--no', '--', 'seven-boxes', ...flags], { ...options, detached: true });
  }

  async kill() {
    process.kill(-this.process.pid, 'SIGKILL');
    await once(this.process, 'exit');
  }
}
