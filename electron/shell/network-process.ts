import { app, utilityProcess } from 'electron';
import { Refused } from '../contract/refusal.ts';
import { connectOver, portTo } from '../workers/rpc.ts';

/** If the process has gone, these calls are silently lost, as they could be on the network. */
const NO_ANSWER_NEEDED = ['takePart', 'add', 'send', 'showRooms', 'showOwn', 'stop'];

interface Stoppable {
  stop(): Promise<void>;
}

/** A network runs in a process of its own, so that nothing it meets can hold up or end the deal. */
export const inOwnProcess =
  <Service extends Stoppable>(entry: string, serviceName: string, mayStart = app.whenReady()) =>
  (events: object, ended: () => void): Service => {
    let isStopping = false;
    const started = mayStart.then(() => {
      const child = utilityProcess.fork(entry, [], { serviceName, stdio: 'ignore' });
      const service = connectOver<Record<string, (...args: unknown[]) => unknown>>(
        portTo(child),
        () => events,
      );
      child.once('exit', () => {
        service.$close(
          new Refused('wrong-moment', 'The network is starting again. Try once more.'),
        );
        if (!isStopping) ended();
      });
      return { child, service };
    });

    async function call(name: string, args: unknown[]): Promise<unknown> {
      isStopping ||= name === 'stop';
      const { child, service } = await started;
      try {
        return await service.$call(name, ...args);
      } catch (error) {
        if (!service.$closed || !NO_ANSWER_NEEDED.includes(name)) throw error;
        return undefined;
      } finally {
        if (name === 'stop') child.kill();
      }
    }
    return new Proxy({} as Service, {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          call(name, args),
    });
  };
