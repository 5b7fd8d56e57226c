// Private X servers, each with a laptop screen and a projector. Xvfb would show Electron only one.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installLinuxPackages, isOnPath } from './linux-packages.mjs';
import { Stop } from './script.mjs';

const PACKAGES = ['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils', 'openbox'];
const DRIVERS = ['/usr/lib', '/usr/lib64'].map((lib) => `${lib}/xorg/modules/drivers/dummy_drv.so`);
// Debian's Xorg on the PATH is a wrapper that only a console user may run.
const XORG = ['/usr/lib/xorg/Xorg', '/usr/libexec/Xorg', '/usr/lib/Xorg'];

const CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "dummy"
  Driver "dummy"
  VideoRam 128000
EndSection
Section "Screen"
  Identifier "screen"
  Device "dummy"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 3840 1200
  EndSubSection
EndSection
`;

const LAYOUT = [
  '--newmode laptop 85.25 1366 1440 1576 1784 768 771 781 798',
  '--newmode projector 173 1920 2048 2248 2576 1080 1083 1088 1120',
  '--addmode DUMMY0 laptop',
  '--addmode DUMMY1 projector',
  '--output DUMMY0 --mode laptop --primary',
  '--output DUMMY1 --mode projector --right-of DUMMY0',
  // Only after a query does the second output count as connected.
  '--query',
];

/**
 * The first thing that a program prints, which is its sign of being ready.
 * @param {import('node:child_process').ChildProcess} child
 * @param {() => string} complaint
 * @returns {Promise<string>}
 */
const firstOutput = (child, complaint) =>
  new Promise((resolve, reject) => {
    child.stdout?.once('data', (data) => resolve(String(data).trim()));
    child.once('error', reject).once('exit', () => reject(new Stop(complaint())));
  });

/**
 * Runs `work` while a server is up, and gives it the server's name.
 * @param {(server: string) => Promise<void>} work
 */
async function withServer(work) {
  const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-displays-'));
  const [config, log] = [join(folder, 'dummy.conf'), join(folder, 'x.log')];
  writeFileSync(config, CONFIG);
  const server = spawn(
    XORG.find(existsSync) ?? 'Xorg',
    ['-displayfd', '1', '-config', config, '-logfile', log, '-noreset', '-nolisten', 'tcp'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  try {
    const number = await firstOutput(
      server,
      () => `Xorg did not start.\n${existsSync(log) ? readFileSync(log, 'utf8') : ''}`,
    );
    const env = { ...process.env, DISPLAY: `:${number}` };
    for (const step of LAYOUT) execFileSync('xrandr', step.split(' '), { env });
    // Full screen needs a window manager. openbox ends by itself with the server.
    const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await firstOutput(manager, () => 'openbox did not start.');
    await work(env.DISPLAY);
  } finally {
    if (server.kill()) await once(server, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Runs `work` on servers of its own on Linux, and on the real desktop elsewhere.
 * @param {number} count one for each test that is to run at a time
 * @param {(env: NodeJS.ProcessEnv) => Promise<void>} work
 */
export async function withTestDisplays(count, work) {
  if (process.platform !== 'linux') return work({});
  if (!DRIVERS.some(existsSync) || !isOnPath('xrandr') || !isOnPath('openbox')) {
    await installLinuxPackages(PACKAGES, 'The tests need an X server with two dummy displays.');
  }

  /** @type {(servers: string[]) => Promise<void>} */
  const startTheRest = (servers) =>
    servers.length < count
      ? withServer((server) => startTheRest([...servers, server]))
      : work({
          DISPLAY: servers[0],
          X_SERVERS: servers.join(' '),
          WAYLAND_DISPLAY: undefined,
          XDG_SESSION_TYPE: 'x11',
        });
  await startTheRest([]);
}
