import { Worker } from 'node:worker_threads';
import { Refused, type Refusal } from '../contract/refusal.ts';
import type { Clerk } from '../office/clerk.ts';

export interface Job {
  readonly name: keyof Clerk;
  readonly args: readonly unknown[];
}

export type Outcome =
  { value: unknown } | { failure: { message: string; code: string } } | { refusal: Refusal };

/** A thread for each job, so that a stick that hangs holds up no other, and none idles all night. */
export function threadedClerk(entry: string): Clerk {
  const onThread =
    <Name extends keyof Clerk>(name: Name) =>
    (...args: Parameters<Clerk[Name]>) =>
      new Promise<unknown>((resolve, reject) => {
        new Worker(entry, { workerData: { name, args } satisfies Job })
          .once('message', (outcome: Outcome) => {
            if ('value' in outcome) resolve(outcome.value);
            else if ('refusal' in outcome)
              reject(new Refused(outcome.refusal.code, outcome.refusal.message));
            else reject(Object.assign(new Error(), outcome.failure));
          })
          .once('error', reject)
          .once('exit', () => reject(new Error(`The thread for ${name} ended without an answer`)));
      }) as ReturnType<Clerk[Name]>;

  return {
    inspect: onThread('inspect'),
    holdings: onThread('holdings'),
    copy: onThread('copy'),
    checkBooks: onThread('checkBooks'),
    awards: onThread('awards'),
    workbook: onThread('workbook'),
    paper: onThread('paper'),
    pack: onThread('pack'),
    unpack: onThread('unpack'),
    summarise: onThread('summarise'),
    readList: onThread('readList'),
  };
}
