import { statSync } from 'node:fs';
import { fileJobs, type FileJobs } from '../app/file-jobs.ts';
import { startThread } from './rpc.ts';

const QUICKLY_READ_BYTES = 10_000_000;

/** Each job gets a thread, so that a stick that hangs holds up no other job, and no thread idles all night. */
export function threadedFileJobs(entry: string): FileJobs {
  function runOnThread(method: string, args: unknown[]): Promise<unknown> {
    const { worker, service } = startThread<FileJobs>(entry);
    return service.$callRaw({ method, args }).finally(() => void worker.terminate());
  }
  const threaded = Object.fromEntries(
    Object.keys(fileJobs).map((name) => [name, (...args: unknown[]) => runOnThread(name, args)]),
  ) as FileJobs;

  return {
    ...threaded,
    // Nothing is dealt while the database is opened, and a small one is read sooner than a thread starts.
    async inspect(file, hurried) {
      const jobs = hurried && statSync(file).size < QUICKLY_READ_BYTES ? fileJobs : threaded;
      return jobs.inspect(file, hurried);
    },
  };
}
