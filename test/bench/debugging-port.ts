// The least that will speak to Chromium's debugging port. Playwright's own scripts and listeners
// would be counted in the very launch and memory that are being measured.
import { EventEmitter, once } from 'node:events';

export async function connect(address) {
  const socket = new WebSocket(address);
  const waiting = new Map();
  let asked = 0;
  const events = new EventEmitter();
  socket.onmessage = ({ data }) => {
    const { id, result, error, method, params } = JSON.parse(data);
    if (method) return events.emit(method, params);
    if (error) waiting.get(id).reject(new Error(error.message));
    else waiting.get(id).resolve(result);
    waiting.delete(id);
  };
  await once(socket, 'open');

  function send(method, params = {}, sessionId = undefined) {
    const answer = Promise.withResolvers();
    waiting.set(++asked, answer);
    socket.send(JSON.stringify({ id: asked, method, params, sessionId }));
    return answer.promise;
  }

  return {
    send,
    close: () => socket.close(),
    /** Chromium's own record of what it did during `work`. */
    async trace(category, work) {
      const recorded = [];
      events.on('Tracing.dataCollected', ({ value }) => recorded.push(...value));
      await send('Tracing.start', { traceConfig: { includedCategories: [category] } });
      await work();
      await Promise.all([once(events, 'Tracing.tracingComplete'), send('Tracing.end')]);
      events.removeAllListeners();
      return recorded;
    },
    /** The window whose address has this folder in it, once there is one. */
    async page(name, pause) {
      for (;;) {
        const { targetInfos } = await send('Target.getTargets');
        const { targetId } = targetInfos.find(({ url }) => url.includes(`/${name}/`)) ?? {};
        if (targetId) {
          const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
          return pageOf((method, params) => send(method, params, sessionId));
        }
        await pause();
      }
    },
  };
}

const pageOf = (send) => ({
  send,
  /** Runs a function in the page. A function among its arguments goes as its source. */
  async run(script, ...args) {
    const written = args.map((arg) => (typeof arg === 'function' ? arg : JSON.stringify(arg)));
    const { result, exceptionDetails } = await send('Runtime.evaluate', {
      expression: `(${script})(${written.join()})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  },
});
