import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Refused } from '../../electron/contract/refusal.ts';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { threadedFileJobs } from '../../electron/workers/threaded-file-jobs.ts';
import { threadedOdds } from '../../electron/workers/threaded-odds.ts';
import { scratchFolder } from '../support/folder.ts';

const jobs = threadedFileJobs(resolve('electron/workers/file-thread.ts'));

test('a refusal and an error’s code both come back from a thread', async () => {
  const refusal = await jobs.unpack(Buffer.from('rubbish')).catch((error) => error);
  expect([refusal instanceof Refused, refusal.code]).toEqual([true, 'malformed']);
  const missing = join(scratchFolder(), 'missing.sqlite');
  await expect(jobs.copy(missing, `${missing}.copy`)).rejects.toMatchObject({
    code: 'SQLITE_CANTOPEN',
  });
});

test('a thread that fails rejects its calls, and the next call starts another', async () => {
  const entry = join(scratchFolder(), 'odds.mjs');
  const odds = threadedOdds(entry);
  writeFileSync(entry, `throw new Error('a bug');`);
  await expect(odds.strategy(PRESETS.classic)).rejects.toThrow('a bug');
  writeFileSync(entry, `process.exit();`);
  await expect(odds.strategy(PRESETS.classic)).rejects.toThrow('closed');
});
