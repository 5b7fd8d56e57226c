// The thread's entry. It stays, since what it has worked out is what makes the next hint quick.
import { parentPort } from 'node:worker_threads';
import { oracle } from '../office/oracle.ts';
import type { Query, Verdict } from './threaded-oracle.ts';

parentPort?.on('message', ({ id, name, args }: Query) => {
  const work = oracle[name] as (...args: readonly unknown[]) => Promise<unknown>;
  void work(...args).then((value) => parentPort?.postMessage({ id, value } satisfies Verdict));
});
