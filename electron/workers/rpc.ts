// Calls between threads, and between processes.

import { parentPort, Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn, type ChannelOptions } from 'birpc';
import { Refused, type RefusalCode } from '../contract/refusal.ts';
import { errorCodeOf } from '../storage/failures.ts';

/** An error loses its class and its code on the way between threads, so they travel beside it. */
interface Message {
  readonly e?: Error;
  readonly code?: string;
  readonly refused?: boolean;
}

const packError = (message: Message): Message => ({
  ...message,
  code: errorCodeOf(message.e),
  refused: message.e instanceof Refused,
});

function unpackError({ e, code, refused, ...message }: Message): Message {
  if (!e) return message;
  const error = refused ? new Refused(code as RefusalCode, e.message) : Object.assign(e, { code });
  return { ...message, e: error };
}

type Port = Pick<ChannelOptions, 'post' | 'on'>;

interface OtherEnd {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (message: unknown) => void): unknown;
}

/** Each end both calls and serves the other. */
export const connectOver = <Remote extends object>(
  port: Port,
  service: () => object,
): BirpcReturn<Remote> =>
  createBirpc<Remote>(
    {},
    {
      ...port,
      serialize: packError,
      deserialize: unpackError,
      timeout: -1,
      resolver: (name) => (Reflect.get(service(), name) as () => unknown).bind(service()),
    },
  );

export const portTo = (other: OtherEnd): Port => ({
  post: (message) => other.postMessage(message),
  on: (listener) => other.on('message', listener),
});

/** Only a utility process has this port. */
export const portToApp = (): Port => ({
  post: (message) => process.parentPort.postMessage(message),
  on: (listener) => process.parentPort.on('message', ({ data }) => listener(data)),
});

/** Answers, from within a thread, the calls of whoever started it. */
export function serve(service: object): void {
  if (parentPort) connectOver(portTo(parentPort), () => service);
}

export interface Thread<Service extends object> {
  readonly worker: Worker;
  /** Once the thread has failed or ended, it is closed and its calls reject. */
  readonly service: BirpcReturn<Service>;
}

export function startThread<Service extends object>(entry: string): Thread<Service> {
  const worker = new Worker(entry);
  const service = connectOver<Service>(portTo(worker), () => ({}));
  worker.once('error', service.$close).once('exit', () => service.$close());
  return { worker, service };
}
