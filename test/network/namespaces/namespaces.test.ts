import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/folder.ts';

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
const hasNamespaces =
  spawnSync('unshare', ['-rn', 'ip', 'link', 'add', 'name', 'test', 'type', 'bridge'], { env })
    .status === 0;

test.runIf(hasNamespaces)(
  'a hub is found by name, a silent partition heals, a change of address is followed, and discovery is done without @live @pairing',
  { tags: ['slow'] },
  async ({ signal }) => {
    const room = ['-rn', process.execPath, `${import.meta.dirname}/room.ts`, scratchFolder()];
    const { stdout } = await promisify(execFile)('unshare', room, { env, signal });
    expect(stdout.trim().split('\n')).toEqual([
      'found',
      'joined',
      'cut off',
      'healed',
      'followed the hub’s new address',
      'went on without discovery',
      'joined by address',
    ]);
  },
);
