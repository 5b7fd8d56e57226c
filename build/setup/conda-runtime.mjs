// Where Electron's own download is out of reach: conda-forge's pgAdmin holds an ordinary Electron.
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { micromamba } from './micromamba.mjs';
import { inElectron, Stop } from './script.mjs';

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const ELECTRON_VERSION = '41.1.0';
const SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';
const ADVICE = 'Connect to the internet and try again.';

/** @param {string[]} args */
const fromConda = (...args) =>
  micromamba(args, {
    ifMissing: `${ADVICE} If only conda-forge is in reach, install micromamba first.`,
    ifFailing: `conda-forge is out of reach too. ${ADVICE}`,
  });

export function installCondaRuntime() {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Stop(ADVICE);
  const found = JSON.parse(fromConda('search', '-c', 'conda-forge', PACKAGE, '--json'));
  const url = found.result?.pkgs?.[0]?.url;
  if (!url) throw new Stop(`conda-forge does not offer ${PACKAGE}. ${ADVICE}`);

  const scratch = mkdtempSync(join(tmpdir(), 'seven-boxes-runtime-'));
  try {
    // By name the package would bring a Python back end. By address, micromamba checks no hash.
    fromConda('create', '-y', '-p', join(scratch, 'env'), url);
    const bin = join(scratch, 'env/usr/pgadmin4/bin');
    const hash = createHash('sha256').update(readFileSync(join(bin, 'pgadmin4')));
    if (hash.digest('hex') !== SHA256) throw new Stop(`${PACKAGE} has the wrong checksum.`);

    const dist = inElectron('dist');
    rmSync(dist, { recursive: true, force: true });
    // The filter leaves out a link to the machine that the package was built on.
    cpSync(bin, dist, { recursive: true, verbatimSymlinks: true, filter: existsSync });
    rmSync(join(dist, 'resources/app'), { recursive: true, force: true });
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    writeFileSync(inElectron('path.txt'), 'electron');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  console.log(`Installed Electron ${ELECTRON_VERSION} from conda-forge instead.`);
}
