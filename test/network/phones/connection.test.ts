// The page's own connection, with a made-up browser around it and the real server at the other end.
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADA, BEN, NOBODYS, roomAt, serving } from '../../support/phone-server.ts';

vi.mock('socket.io-client', { spy: true });
const { io: realIo } = await vi.importActual('socket.io-client');

const OK = { ok: true };
const UNKNOWN = { ok: false, why: 'unknown-code' };
const NAMES = { [ADA]: 'Ada', [BEN]: 'Ben' };
const until = (check) => vi.waitFor(check, { timeout: 60_000 });
const bet = (amount) => ({
  type: 'bet',
  betting: '0b1f6a52-7c1e-4d0a-9a43-5f2d8c7e6b10',
  box: 1,
  amount,
});

/** The app shows each phone its name before it replies, and turns down the codes that a test has `replaced`. */
async function evening(codes) {
  const app = await serving(codes);
  const names = { ...NAMES };
  app.replaced = new Set();
  app.answer = app.usualAnswer = async ({ connection, code, request }) => {
    if (request.type === 'name') names[code] = request.name;
    if (!names[code] || app.replaced.has(code)) return UNKNOWN;
    await app.show(connection, { name: names[code] });
    return OK;
  };
  app.said = () =>
    app.heard
      .filter(({ request }) => request)
      .map(({ code, request }) => `${names[code]} ${request.amount ?? request.type}`);
  await app.server.showRooms([roomAt(1), roomAt(2)]);
  return app;
}

/** With `kept` as `null`, the browser refuses all storage. */
async function openPage({ address }, { fragment = '', kept = new Map() } = {}) {
  const location = {
    hash: fragment && `#${fragment}`,
    origin: address.slice(0, -1),
    replace: vi.fn(),
  };
  const events = new EventTarget();
  const browser = {
    location,
    history: { replaceState: (_state, _title, url) => (location.hash = url.slice(1)) },
    localStorage: {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    },
    addEventListener: events.addEventListener.bind(events),
    document: Object.assign(new EventTarget(), { createElement() {} }),
    Image: class {
      set src(url) {
        if (url)
          fetch(url).then(
            ({ ok }) => (ok ? this.onload : this.onerror)?.(),
            () => this.onerror?.(),
          );
      }
    },
  };
  for (const [name, value] of Object.entries(browser)) vi.stubGlobal(name, value);
  vi.mocked(io).mockImplementationOnce((options) =>
    realIo(address, { ...options, forceNew: true }),
  );
  const intervals = vi.spyOn(globalThis, 'setInterval');
  vi.resetModules();
  const page = await import('../../../renderer/phone/connection.ts');
  const [socket, search] = [io, intervals].map((spy) => spy.mock.results.at(-1).value);
  const close = () => (socket.close(), clearInterval(search));
  onTestFinished(close);
  await until(() => expect(page.link.value).toBe('on'));
  return {
    ...page,
    socket,
    kept,
    location,
    close,
    who: () => [page.code.value, page.own.value?.name, page.codeWasRefused.value],
    loseWifi: () => void socket.io.engine.close(),
    scan(code) {
      location.hash = `#${code}`;
      events.dispatchEvent(new Event('hashchange'));
    },
  };
}

test('a scanned code is taken out of the address, and outlasts a reload', async () => {
  const app = await evening();
  const page = await openPage(app, { fragment: ADA });
  expect([page.who(), page.location.hash, page.isCodeRemembered.value]).toEqual([
    [ADA, 'Ada', false],
    '',
    true,
  ]);
  page.follow(2);
  page.close();
  const again = await openPage(app, page);
  expect([again.who(), again.room.value.table.number]).toEqual([[ADA, 'Ada', false], 2]);
});

test('where storage throws, the phone plays on and the address keeps its code', async () => {
  const page = await openPage(await evening(), { fragment: ADA, kept: null });
  expect([await page.send(bet(5)), page.isCodeRemembered.value, page.location.hash]).toEqual([
    OK,
    false,
    `#${ADA}`,
  ]);
  await page.joinByCode('ben2-3456 7892');
  expect(page.location.hash).toBe(`#${BEN}`);
});

test('a typed name arrives before the card that is scanned after it, on one connection', async () => {
  const app = await evening();
  const first = await openPage(app);
  expect(await first.send(bet(5))).toEqual(UNKNOWN);
  expect(await first.joinByName('Jo')).toEqual(OK);
  expect(first.who()).toEqual([app.heard[0].code, 'Jo', false]);
  first.close();
  app.answer = async (heard) => ({
    ...(await app.usualAnswer(heard)),
    keptApart: heard.code === ADA,
  });
  const page = await openPage(app, { fragment: ADA, kept: first.kept });
  expect(app.said()).toEqual(['Jo name', 'Jo arrive', 'Ada arrive']);
  expect([page.who(), page.wasKeptApart.value]).toEqual([[ADA, 'Ada', false], true]);
});

test.each([
  ['nobody’s', NOBODYS],
  ['replaced', BEN],
])('a code that is %s leaves the phone who it was', async (_, code) => {
  const app = await evening();
  app.replaced.add(BEN);
  const page = await openPage(app, { fragment: ADA });
  expect(await page.joinByCode(code)).toEqual(UNKNOWN);
  expect([await page.send(bet(5)), page.who()]).toEqual([OK, [ADA, 'Ada', false]]);
  page.scan(code);
  await until(() => expect(page.codeWasRefused.value).toBe(true));
  expect([await page.send(bet(10)), page.who(), page.location.hash]).toEqual([
    OK,
    [ADA, 'Ada', true],
    '',
  ]);
  expect(app.said().filter((line) => /\d/.test(line))).toEqual(['Ada 5', 'Ada 10']);
});

test('a phone whose code is replaced is told, and can join by name', async () => {
  const app = await evening();
  const page = await openPage(app, { fragment: ADA });
  app.replaced.add(ADA);
  await app.show(page.socket.id, null);
  await until(() => expect(page.who()).toEqual([null, undefined, true]));
  await page.joinByName('Jo');
  expect(page.who()).toEqual([page.kept.get('code'), 'Jo', false]);
});

test('a code that the laptop learns late is then accepted', async () => {
  const app = await evening([]);
  const page = await openPage(app, { fragment: ADA });
  expect(page.who()).toEqual([null, undefined, true]);
  await app.server.addCodes([ADA]);
  await until(() => expect(page.who()).toEqual([ADA, 'Ada', false]));
});

test.each(['reconnects', 'reloads'])(
  'a name whose reply is lost makes one guest when the phone %s',
  async (how) => {
    const app = await evening();
    let page = await openPage(app);
    app.answer = (heard) => {
      app.answer = app.usualAnswer;
      if (how === 'reloads') page.close();
      else page.loseWifi();
      return app.answer(heard);
    };
    const reply = page.joinByName('Jo');
    await until(() => expect(app.said()).toContain('Jo name'));
    if (how === 'reloads') page = await openPage(app, page);
    else expect(await reply).toEqual(OK);
    expect(page.who()).toEqual([app.heard[0].code, 'Jo', false]);
    expect(new Set(app.heard.map(({ code }) => code)).size).toBe(1);
  },
);

test('a name that is turned down leaves the phone nobody, and free to try another', async () => {
  const app = await evening();
  const page = await openPage(app);
  app.answer = () => ({ ok: false, why: 'name-taken' });
  expect([await page.joinByName('Jo'), page.who()]).toEqual([
    app.answer(),
    [null, undefined, false],
  ]);
  app.answer = app.usualAnswer;
  expect([await page.joinByName('Joanna'), page.own.value]).toEqual([OK, { name: 'Joanna' }]);
});

test('a request is sent again until it is saved', async () => {
  const app = await evening();
  const page = await openPage(app, { fragment: ADA });
  const replies = [
    { ok: false, why: 'try-again' },
    { ok: false, why: 'too-fast' },
    { ok: false, why: 'too-late' },
  ];
  app.answer = () => replies.shift();
  expect(await page.send(bet(5))).toEqual({ ok: false, why: 'too-late' });
});

test('after a lost link the phone arrives first, and then sends only its latest bet', async () => {
  const app = await evening();
  const page = await openPage(app, { fragment: ADA });
  app.answer = () => new Promise(() => {});
  const first = page.send(bet(5));
  await until(() => expect(app.said()).toContain('Ada 5'));
  app.answer = app.usualAnswer;
  page.loseWifi();
  await until(() => expect(page.link.value).toBe('lost'));
  expect(await Promise.all([first, page.send(bet(10)), page.send(bet(15))])).toEqual([OK, OK, OK]);
  expect([app.said(), page.link.value]).toEqual([
    ['Ada arrive', 'Ada 5', 'Ada arrive', 'Ada 15'],
    'on',
  ]);
});

test('a forgotten code is gone from the phone, whose next guest is on a new connection', async () => {
  const app = await evening();
  const page = await openPage(app, { fragment: ADA });
  page.forgetCode();
  expect([page.who(), page.kept.has('code')]).toEqual([[null, undefined, false], false]);
  await page.joinByCode(BEN);
  expect(app.heard.at(-1).connection).not.toBe(app.heard[0].connection);
});

test('after a take-over the phone moves, with its code, to the laptop that serves its evening', async () => {
  const [hub, stranger, heir] = [await evening(), await serving([], 'wedding'), await serving()];

  await hub.server.showRooms([roomAt(1, { otherAddresses: [stranger.address, heir.address] })]);
  const page = await openPage(hub, { fragment: ADA });
  await hub.server.stop();
  await heir.server.showRooms([roomAt(1)]);
  await until(() =>
    expect(page.location.replace.mock.calls).toEqual([[`${heir.address}?moved#${ADA}`]]),
  );
});

test('once the evening is closed, the page keeps what it has and seldom looks for the laptop', async () => {
  const app = await evening();
  await app.server.showRooms([roomAt(1, { moment: { kind: 'goodnight', isClosed: true } })]);
  const page = await openPage(app, { fragment: ADA });
  await app.server.stop();
  await until(() => expect(page.link.value).toBe('lost'));
  expect([page.who(), page.room.value.moment.kind]).toEqual([[ADA, 'Ada', false], 'goodnight']);
  expect(page.socket.io.reconnectionDelay()).toBeGreaterThanOrEqual(60_000);
});
