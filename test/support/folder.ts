import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without a filter, Node 22 on Windows garbles a path that has an accent in it. */
export const copyFolder = (from, to, filter = (_path) => true) =>
  cpSync(from, to, { recursive: true, filter });
