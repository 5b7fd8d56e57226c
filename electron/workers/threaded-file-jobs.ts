import { statSync } from 'node:fs';
import { fileJobs, type FileJobs } from '../app/file-jobs.ts';
import { startThread } from './rpc.ts';

const SOON_READ_BYTES = 100_000_000;

/** A thread for each job, so that a stick that hangs holds up no other, and none idles all night. */
export function threadedFileJobs(entry: string): FileJobs {
  function onThread(method: string, args: unknown[]): Promise<unknown> {
    const { worker, service } = startThread<FileJobs>(entry);
    return service.$callRaw({ method, args }).finally(() => void worker.terminate());
  }
  const threaded = Object.fromEntries(
    Object.keys(fileJobs).map((name) => [name, (...args: unknown[]) => onThread(name, args)]),
  ) as FileJobs;

  return {
    ...threaded,
    // Nothing is being dealt while the database is opened, and a thread takes longer to start than this.
    async inspect(file, hurried) {
      const jobs = hurried && statSync(file).size < SOON_READ_BYTES ? fileJobs : threaded;
      return jobs.inspect(file, hurried);
    },
  };
}
