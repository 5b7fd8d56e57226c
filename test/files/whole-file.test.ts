import * as disk from 'node:fs/promises';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeWholeFile } from '../../electron/files/whole-file.ts';
import { scratchFolder } from '../support/folder.ts';

vi.mock('node:fs/promises', { spy: true });

function existingExport() {
  const folder = scratchFolder();
  const path = join(folder, 'totals.csv');
  writeFileSync(path, 'old');
  return { folder, path };
}
const failure = (code) => Object.assign(new Error(code), { code });

test('a disk that fills half way through leaves the old file, and no other', async () => {
  const { folder, path } = existingExport();
  vi.mocked(disk.writeFile).mockImplementationOnce(async (draft) => {
    writeFileSync(draft, 'ha');
    throw failure('ENOSPC');
  });
  await expect(writeWholeFile(path, 'half')).rejects.toThrow('that disk is full');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['totals.csv'], 'old']);
});

test.each(['EBUSY', 'EPERM'])(
  'a file that Windows will not let go of (%s) is said to be open',
  async (code) => {
    const { folder, path } = existingExport();
    vi.mocked(disk.rename).mockRejectedValueOnce(failure(code));
    await expect(writeWholeFile(path, 'new')).rejects.toThrow(
      'open in another program, such as Excel',
    );
    expect(readdirSync(folder)).toEqual(['totals.csv']);
    await writeWholeFile(path, 'new');
    expect(readFileSync(path, 'utf8')).toBe('new');
  },
);

test.each(['~$totals.csv', '.~lock.totals.csv#'])(
  'so is one with the marker %s beside it',
  async (marker) => {
    const { folder, path } = existingExport();
    writeFileSync(join(folder, marker), '');
    await expect(writeWholeFile(path, 'new')).rejects.toThrow('open in another program');
    expect(readFileSync(path, 'utf8')).toBe('old');
  },
);

test('a name that cannot be saved to is refused, with nothing left behind', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'taken.csv'));
  await expect(writeWholeFile(join(folder, 'taken.csv'), 'x')).rejects.toThrow(
    'taken.csv was not saved',
  );
  await expect(writeWholeFile(join(folder, 'gone', 'a.csv'), 'x')).rejects.toThrow(
    'folder is not there',
  );
  expect(readdirSync(folder)).toEqual(['taken.csv']);
});
