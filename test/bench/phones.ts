// 500 phones on a thread of their own, all voting, beside the real app and then beside bare Socket.IO.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as after } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Server } from 'socket.io';
import { freePort, keepToLoopback } from '../support/network.ts';
import { Contender } from './contender.ts';
import { atMost, median, quantile, timesAtMost, until } from './figures.ts';

const PHONES = 500;
const ROUNDS = 4;

async function crowdAt(address) {
  const thread = new Worker(`${import.meta.dirname}/phones-thread.ts`, {
    workerData: { address, phones: PHONES },
  });
  await once(thread, 'message');
  /** Gives each decision that the phones were shown, with when each of them had it. */
  return async function leave() {
    thread.postMessage('leave');
    const [seen] = await once(thread, 'message');
    await thread.terminate();
    return seen;
  };
}

/** In the dealer's page: when each move was pressed. */
function noteDecisions() {
  window.decisions = [];
  addEventListener(
    'click',
    ({ target }) => {
      if (['hit', 'stand'].includes(target.closest('button')?.name))
        window.decisions.push(Date.now());
    },
    { capture: true },
  );
}

async function measure(contender) {
  const presses = await contender.pressesIn(ROUNDS);
  return {
    press: median(presses),
    slowPress: quantile(presses, 0.95),
    memory: await contender.megabytes(),
  };
}

async function inTheApp(withPhones) {
  const contender = new Contender('usual');
  try {
    await keepToLoopback(contender.folder);
    await contender.launch();
    if (!withPhones) return await measure(contender);
    await contender.send({
      type: 'change-phones',
      id: crypto.randomUUID(),
      phones: { mode: 'points' },
    });
    const address = async () => (await contender.send({ type: 'phones' })).address;
    await until(address);
    const leave = await crowdAt(await address());
    await contender.dealer.run(noteDecisions);
    const figures = await measure(contender);
    const [pressed, seen] = [await contender.dealer.run(() => window.decisions), await leave()];
    // A view that follows a card is held back on purpose, until the projector has dealt it.
    const times = seen.views
      .filter(({ followsAStand }) => followsAStand)
      .flatMap(({ arrivals }) => {
        const press = pressed.findLast((at) => at <= Math.min(...arrivals));
        return arrivals.map((at) => at - press);
      });
    return { ...figures, ...seen, times };
  } finally {
    await contender.clearAway();
  }
}

/** The same views, to the same phones, from a server that does nothing else. */
async function bare(views) {
  const port = await freePort();
  const web = createServer().listen(port, '127.0.0.1');
  const server = new Server(web, { transports: ['websocket'] });
  server.on('connection', (socket) => socket.on('request', (_, answer) => answer({ ok: true })));
  const leave = await crowdAt(`http://127.0.0.1:${port}`);
  const sent = [];
  for (const { room } of views) {
    sent.push(Date.now());
    server.emit('room', room);
    await after(700);
  }
  const seen = await leave();
  await server.close();
  return seen.views.flatMap(({ arrivals }, at) => arrivals.map((arrived) => arrived - sent[at]));
}

export async function phones() {
  const [none, full] = [await inTheApp(false), await inTheApp(true)];
  const ms = (figure) => `${figure.toFixed(0)} ms`;
  const yardstick = quantile(await bare(full.views), 0.99);
  const sizes = `${full.times.length} arrivals, ${full.votes} votes counted`;
  return [
    atMost(
      250,
      quantile(full.times, 0.99),
      `a view arrives, p99, ms (${sizes}); bare Socket.IO ${ms(yardstick)}`,
    ),
    timesAtMost(
      1.2,
      `median press, to one with no phones (p95 ${ms(full.slowPress)} against ${ms(none.slowPress)})`,
      full.press,
      none.press,
      'ms',
    ),
    atMost(200, full.memory - none.memory, 'memory that the server adds, MB'),
  ];
}
