import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CODE_LETTERS } from '../../../electron/contract/crowd/codes.ts';
import { freshRandom, Session } from '../../../electron/contract/crowd/sealing.ts';
import { ADA, BEN, connected, NOBODYS, roomAt, serving } from '../../support/phone-server.ts';

const BETTING = '0b1f6a52-7c1e-4d0a-9a43-5f2d8c7e6b10';
const OK = { ok: true };
const until = (check) => vi.waitFor(check, { timeout: 60_000 });

function sessions() {
  const randoms = { phone: freshRandom(), laptop: freshRandom() };
  return [new Session('phone', ADA, randoms), new Session('laptop', ADA, randoms)];
}

test('a message’s length tells neither the move nor the stake', () => {
  const [phone, laptop] = sessions();
  const requests = [
    ...['hit', 'stand', 'surrender'].map((answer) => ({
      type: 'answer',
      step: 's'.repeat(60),
      answer,
    })),
    ...[0, 1e12].map((amount) => ({ type: 'bet', betting: BETTING, box: null, amount })),
  ];
  const lengths = (session, kind, all) =>
    new Set(all.map((each) => session.seal(kind, JSON.stringify(each)).length));
  expect(lengths(phone, 'request', requests).size).toBe(1);
  expect(lengths(laptop, 'reply', [OK, { ok: false, why: 'too-few-chips' }]).size).toBe(1);
  expect(lengths(laptop, 'view', [null, { name: 'a'.repeat(900) }]).size).toBe(1);
});

test('a reply opens only for its own request, and never as a view', () => {
  const [phone, laptop] = sessions();
  const long = JSON.stringify('Zoë 🂡 '.repeat(30_000));
  const sealed = laptop.seal('reply', long, 'first');
  expect([phone.open('reply', sealed, 'second'), phone.open('view', sealed)]).toEqual([null, null]);
  expect(phone.open('reply', sealed, 'first')).toBe(long);
  expect(phone.open('reply', sealed, 'first')).toBeNull();
});

/** A phone masks what it sends over a WebSocket, which would hide plain text from a search. */
function unmasked(bytes) {
  if (!/upgrade: websocket/i.test(bytes.toString('latin1'))) return bytes;
  const parts = [];
  for (let at = bytes.indexOf('\r\n\r\n') + 4; at < bytes.length;) {
    const isShort = (bytes[at + 1] & 127) < 126;
    const length = isShort ? bytes[at + 1] & 127 : bytes.readUInt16BE(at + 2);
    const mask = at + (isShort ? 2 : 4);
    at = mask + 4 + length;
    parts.push(bytes.subarray(mask + 4, at).map((byte, index) => byte ^ bytes[mask + (index % 4)]));
  }
  return Buffer.concat(parts);
}

async function recording(port) {
  const streams = [];
  const tap = createServer((near) => {
    const [far, up, down] = [connect(port, '127.0.0.1'), [], []];
    streams.push({ up, down });
    near
      .on('data', (data) => up.push(data))
      .on('error', () => {})
      .pipe(far);
    far
      .on('data', (data) => down.push(data))
      .on('error', () => {})
      .pipe(near);
  });
  await once(tap.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void tap.close());
  return {
    port: tap.address().port,
    text: () =>
      streams
        .map(({ up, down }) => `${unmasked(Buffer.concat(up))}${Buffer.concat(down)}`)
        .join(''),
  };
}

describe.each(['websocket', 'polling'])('by %s', (transport) => {
  const options = { transports: [transport] };

  test('a recording of the traffic holds no code and no private figure', async () => {
    const app = await serving();
    const tap = await recording(app.port);
    // The phone names the server's own port, and its connections go through the tap.
    const agent = Object.assign(new Agent(), {
      createConnection: () => connect(tap.port, '127.0.0.1'),
    });
    await app.server.showRooms([roomAt(1, { title: 'Hospice gala' })]);
    app.answer = () => ({ ok: true, statement: { total: 55_667_788 } });
    const phone = await connected(app.address, { ...options, agent });
    await phone.joinByName('Zebedee Quill');
    const agreed = phone.code;
    await phone.joinByCode(ADA);
    await phone.send('bet', { betting: BETTING, box: 3, amount: 11_223_344 });
    await phone.send('answer', { step: 'one', answer: 'surrender' });
    const [own] = await Promise.all([
      phone.next('own'),
      app.show(phone.socket.id, { chips: 99_887_766 }),
    ]);
    expect(own).toEqual({ chips: 99_887_766 });
    expect(app.requests()).toHaveLength(4);

    const text = tap.text();
    const decoded = text
      .match(/[\w+/]{40,}/g)
      .map((each) => Buffer.from(each, 'base64').toString('latin1'));
    for (const seen of ['Hospice gala', '"greet"', '"request"', '"views"'])
      expect(text).toContain(seen);
    for (const secret of [ADA, agreed, 'Zebedee', '11223344', '55667788', '99887766', 'surrender'])
      expect(text + decoded.join('')).not.toContain(secret);
  });

  test('a stranger’s new code reaches the app with the name, and works again afterwards', async () => {
    const { address, heard } = await serving();
    const phone = await connected(address, options);
    expect(await phone.joinByName('Jo')).toEqual(OK);
    expect(phone.code).toMatch(new RegExp(`^[${CODE_LETTERS}]{12}$`));
    expect(heard).toEqual([
      {
        connection: phone.socket.id,
        address: null,
        code: phone.code,
        request: { type: 'name', name: 'Jo' },
      },
    ]);
    expect(await (await connected(address, options)).joinByCode(phone.code)).toEqual(OK);
  });

  test('a phone changes its code on one connection, and a wrong code leaves it who it was', async () => {
    const { address, heard } = await serving();
    const phone = await connected(address, options);
    const { id } = phone.socket;
    await phone.joinByCode(ADA);
    expect(await phone.joinByCode(NOBODYS)).toEqual({ ok: false, why: 'unknown-code' });
    await phone.send('queue', { join: true });
    await phone.joinByCode(BEN);
    phone.close();
    await until(() => expect(heard).toHaveLength(4));
    expect(heard.map(({ connection, code, request }) => [connection, code, request?.type])).toEqual(
      [
        [id, ADA, 'arrive'],
        [id, ADA, 'queue'],
        [id, BEN, 'arrive'],
        [id, BEN, undefined],
      ],
    );
  });

  test('an oversized message never reaches the app', async () => {
    const { address, requests } = await serving();
    const phone = await connected(address, options);
    await phone.joinByCode(ADA);
    await expect(phone.send('name', { name: 'a'.repeat(5000) })).rejects.toThrow();
    expect(requests()).toHaveLength(1);
  });
});

test('an agreed code works on no other connection until its name is accepted', async () => {
  const app = await serving();
  app.answer = () => ({ ok: false, why: 'name-taken' });
  await (await connected(app.address)).joinByName('Jo');
  const other = await connected(app.address);
  expect(await other.joinByCode(app.heard[0].code)).toEqual({ ok: false, why: 'unknown-code' });
});

test('a view that is sent in the middle of a handshake still opens', async () => {
  const app = await serving();
  const phone = await connected(app.address);
  await phone.joinByCode(ADA);
  await phone.line.greet(BEN);
  await app.show(phone.socket.id, { name: 'Ada' });
  expect(await phone.next('own')).toEqual({ name: 'Ada' });
  expect(await phone.send('arrive')).toEqual(OK);
});

test('a phone is told to try again if the app fails', async () => {
  const app = await serving();
  app.answer = () => Promise.reject(new Error('The disk is full.'));
  expect(await (await connected(app.address)).joinByCode(ADA)).toEqual({
    ok: false,
    why: 'try-again',
  });
});

test('a whole room’s bets reach the app together, and each phone gets its own reply and view', async () => {
  const codes = Array.from({ length: 10_000 }, (_, at) => `CODE${at}`);
  const app = await serving(codes);
  const phones = await Promise.all(Array.from({ length: 100 }, () => connected(app.address)));
  await Promise.all(phones.map((phone, at) => phone.joinByCode(codes[100 * at])));
  app.answer = ({ code }) => ({ ok: true, statement: code });
  app.batches.length = 0;
  const replies = await Promise.all(
    phones.map(({ send }) => send('bet', { betting: BETTING, box: 1, amount: 5 })),
  );
  expect(replies.map(({ statement }) => statement)).toEqual(phones.map(({ code }) => code));
  expect(app.batches.length).toBeLessThan(20);
  await app.server.showOwn(phones.map(({ socket, code }) => [socket.id, JSON.stringify(code)]));
  expect(await Promise.all(phones.map(({ next }) => next('own')))).toEqual(
    phones.map(({ code }) => code),
  );
});
