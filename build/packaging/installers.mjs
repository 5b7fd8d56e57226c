// What electron-builder makes of the built app, on each system.
import { NOTICES } from './notices.mjs';

const SQLITE = 'node_modules/better-sqlite3';

/**
 * better-sqlite3 carries its C source, and a binary for every system and processor.
 * @param {'win32' | 'darwin' | 'linux'} system
 */
const filesFor = (system) => [
  'out/**',
  'resources/window-icon.png',
  '!**/licences.json',
  `!${SQLITE}/{deps,src,binding.gyp}`,
  `!${SQLITE}/prebuilds/!(${system}-\${arch}.node)`,
];

/** @type {import('electron-builder').Configuration} */
export const installers = {
  appId: 'app.sevenboxes.table',
  artifactName: 'seven-boxes-${version}-${os}-${arch}.${ext}',
  directories: { buildResources: 'resources', output: 'dist' },
  icon: 'resources/icon.png',
  npmRebuild: false,
  asarUnpack: ['**/*.node'],
  extraResources: [{ from: `dist/${NOTICES}`, to: NOTICES }],

  publish: null,
  fileAssociations: {
    ext: 'sevenboxes',
    name: 'Seven Boxes evening',
    mimeType: 'application/x-seven-boxes',
  },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // Flipping a fuse breaks the signature without which an Apple processor runs nothing.
    resetAdHocDarwinSignature: true,
  },

  win: {
    files: filesFor('win32'),
    // The firewall knows a program by its path. The zip's stays the same, and the portable build's does not.
    target: ['nsis', 'portable', 'zip'].map((target) => ({ target, arch: 'x64' })),
  },
  nsis: { artifactName: 'seven-boxes-${version}-setup.${ext}', deleteAppDataOnUninstall: false },
  portable: {
    artifactName: 'seven-boxes-${version}-portable.${ext}',
    // Each launch needs its own folder, or a second empties the running copy's. electron-builder's docs
    // give `false` for this, but its code takes that for the default.
    unpackDirName: true,
  },
  mac: {
    files: filesFor('darwin'),
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    minimumSystemVersion: '13.0',
    category: 'public.app-category.entertainment',
    extendInfo: {
      NSLocalNetworkUsageDescription:
        'To reach the evening’s other laptops and its guests’ phones, once you switch them on.',
      NSBonjourServices: ['_seven-boxes._tcp'],
    },
  },
  linux: {
    files: filesFor('linux'),
    target: ['tar.gz', 'AppImage', 'deb'],
    executableName: 'seven-boxes',
    category: 'Game',
    syncDesktopName: true,
    maintainer: 'The Seven Boxes maintainers',
    // Wayland lets no app place a window.
    executableArgs: ['--ozone-platform=x11'],
  },
};
