// The phones' real server on loopback, in front of a made-up app.
import { onTestFinished } from 'vitest';
import { adapters, isLoopback } from '../../electron/network/adapters.ts';
import { PhoneServer } from '../../electron/network/phones/phone-server.ts';
import { builtPages } from './built-pages.ts';
import { freePort } from './network.ts';
import { phoneSocket } from './phone-socket.ts';

export const ADA = 'ADA234567892';
export const BEN = 'BEN234567892';
export const NOBODYS = 'XYZ234567892';

export const roomAt = (table, more) => [
  table,
  {
    evening: 'gala',
    tables: [1, 2],
    table: { number: table },
    moment: { kind: 'play' },
    game: null,
    otherAddresses: [],
    ...more,
  },
];

/** The app accepts everything, until a test gives it another `answer`. */
export async function serving(codes = [ADA, BEN], evening = 'gala') {
  const { name: adapter } = adapters().find(({ address }) => isLoopback(address));
  const [heard, batches, warned, port] = [[], [], [], await freePort()];
  const app = { answer: () => ({ ok: true }) };
  const server = new PhoneServer(builtPages(), {
    heard(all) {
      heard.push(...all);
      batches.push({ at: performance.now(), size: all.length });
      return Promise.all(all.map((each) => (each.request ? app.answer(each) : { ok: true })));
    },
    warn: (line) => warned.push(line),
  });
  onTestFinished(() => server.stop());
  await server.addCodes(codes);
  const report = () => server.listen({ adapter, phonePort: port }, { evening, hasGuests: true });
  const { address } = await report();
  return Object.assign(app, {
    server,
    address,
    port,
    heard,
    batches,
    warned,
    report,
    requests: () => heard.map(({ request }) => request).filter(Boolean),
    show: (connection, view) => server.showOwn([[connection, JSON.stringify(view)]]),
  });
}

export async function connected(address, options) {
  const phone = phoneSocket(address, options);
  onTestFinished(phone.close);
  await phone.next('connect');
  return phone;
}
