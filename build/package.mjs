// Builds this system's installers into dist/.
import { existsSync, readFileSync } from 'node:fs';
import { installers } from './packaging/installers.mjs';
import { writeNotices } from './packaging/notices.mjs';
import { installLinuxPackages } from './setup/linux-packages.mjs';
import { setUp } from './setup/runtime.mjs';
import { electronVite, inElectron, root, runScript } from './setup/script.mjs';

const SEVEN_ZIP = '/usr/bin/7za';

/** @param {import('electron-builder').CliOptions} options */
async function pack(options) {
  const { build } = await import('electron-builder');
  await build({ projectDir: root, publish: 'never', ...options });
}

/** The tar.gz needs no network. The AppImage and the deb fetch their tools from GitHub. */
async function packForLinux() {
  if (!existsSync(SEVEN_ZIP)) await installLinuxPackages(['p7zip-full'], 'Packing needs 7za.');
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= SEVEN_ZIP;
  // The default compression takes minutes longer, to save a few megabytes.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  const config = () => ({
    ...structuredClone(installers),
    electronDist: inElectron('dist'),
    electronVersion: readFileSync(inElectron('dist/version'), 'utf8').replace(/^v|\s/g, ''),
  });
  await pack({ linux: ['tar.gz'], config: config() });
  for (const target of ['AppImage', 'deb']) {
    await pack({ linux: [target], prepackaged: 'dist/linux-unpacked', config: config() }).catch(
      (error) => console.warn(`No ${target} was made: ${error.message.split('\n')[0]}`),
    );
  }
}

await runScript(async () => {
  await setUp();
  await electronVite(['build', '--logLevel', 'warn']);
  writeNotices();
  await (process.platform === 'linux' ? packForLinux() : pack({ config: installers }));
});
