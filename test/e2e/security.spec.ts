import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { expect, test } from '../support/fixtures.ts';

const holeCardDown = (casino) =>
  casino
    .open({ title: 'Gala', guests: ['Ada'], preset: 'classic', cards: 'TS 9H 2D QC KH JD' })
    .bet(100)
    .play('deal');

test.describe('@security', () => {
  test('both pages are sandboxed and isolated, and the projector can ask for nothing', async ({
    app,
  }) => {
    await app.prepare(holeCardDown).launch();
    const reach = () => ({
      node: [typeof require, typeof process],
      dealer: Object.keys(window.dealer ?? {}),
      projector: Object.keys(window.projector ?? {}),
    });
    const node = ['undefined', 'undefined'];
    expect(await app.dealer.evaluate(reach)).toEqual({
      node,
      dealer: ['watch', 'send', 'onMenu', 'onFile'],
      projector: [],
    });
    expect(await app.projector.evaluate(reach)).toEqual({
      node,
      dealer: [],
      projector: ['watch', 'shown'],
    });

    for (const [name, page] of Object.entries({ dealer: app.dealer, projector: app.projector })) {
      const window = await app.electron.browserWindow(page);
      expect(await window.evaluate((it) => it.webContents.getLastWebPreferences())).toMatchObject({
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webSecurity: true,
        webviewTag: false,
      });
      const view = await page.evaluate(
        (it) => new Promise((seen) => globalThis[it].watch(seen)),
        name,
      );
      expect(view.match(/"[A2-9TJQK][SHDC]"/g).sort()).toEqual(['"2D"', '"9H"', '"TS"']);
    }
  });

  test('only the dealer’s own window is obeyed, and only in well-formed words @quick', async ({
    app,
  }) => {
    await app.prepare(holeCardDown).launch();
    const command = { id: randomUUID(), type: 'hit', turn: 1 };
    const tried = await app.electron.evaluate(
      async ({ BrowserWindow }, { preload, command, url }) => {
        const impostor = new BrowserWindow({ show: false, webPreferences: { preload } });
        await impostor.loadURL(url);
        const calls = [
          `send(${JSON.stringify(command)})`,
          `send({ type: 'back-up-now', id: '${command.id}' })`,
          `send({ type: 'backups' })`,
        ];
        const said = calls.map((call) =>
          impostor.webContents.executeJavaScript(`dealer.${call}.catch((e) => e.message)`),
        );
        return [
          ...(await Promise.all(said)),
          await impostor.webContents.executeJavaScript('document.body.innerText'),
        ];
      },
      { preload: resolve('out/preload/dealer.cjs'), command, url: app.dealer.url() },
    );
    expect(tried).toEqual([
      ...Array(3).fill(expect.stringContaining('Only the dealer’s window')),
      '',
    ]);

    const send = (it) => app.dealer.evaluate((sent) => window.dealer.send(sent), it);
    expect((await send({ ...command, card: 'AS' })).refusal.code).toBe('malformed');
    expect((await send(command)).ok).toBe(true);
  });

  test('the app’s scheme serves its pages and nothing else', async ({ app }) => {
    await app.launch();
    const paths = [
      'dealer/index.html',
      '../main/main.cjs',
      '..%2fmain%2fmain.cjs',
      '%2e%2e/preload/dealer.cjs',
      '..%5cmain%5cmain.cjs',
      'assets/',
    ];
    const urls = [
      ...paths.map((path) => `app://seven-boxes/${path}`),
      'app://elsewhere/dealer/index.html',
      `file://${resolve('package.json')}`,
    ];
    const served = await app.electron.evaluate(
      ({ net }, all) =>
        Promise.all(
          all.map((url) =>
            net.fetch(url).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      urls,
    );
    expect(served).toEqual([true, ...Array(7).fill(false)]);
  });

  test('a page can run no other script, go nowhere, open nothing, and reach no server', async ({
    app,
  }) => {
    let connections = 0;
    const server = createServer((_request, response) => response.end()).on(
      'connection',
      () => connections++,
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const outside = `http://127.0.0.1:${server.address().port}/`;
    const { dealer, electron } = await app.launch();

    const outcomes = await dealer.evaluate(async (url) => {
      const allowed = (command) =>
        Promise.try(command).then(
          (outcome) => outcome ?? false,
          () => false,
        );
      const load = (element, source) =>
        new Promise((onload, onerror) =>
          document.body.append(Object.assign(element, { onload, onerror }, source)),
        );
      return {
        inlineScript: await allowed(
          () => (
            document.body.append(
              Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
            ),
            window.ran
          ),
        ),
        markup: await allowed(() => (document.createElement('p').innerHTML = '<b>')),
        fetch: await allowed(() => fetch(url, { mode: 'no-cors' })),
        image: await allowed(() => load(new Image(), { src: url })),
        newWindow: await allowed(() => window.open(url)),
        notifications: (await Notification.requestPermission()) === 'granted',
        microphone: (await navigator.permissions.query({ name: 'microphone' })).state !== 'denied',
      };
    }, outside);
    expect(Object.entries(outcomes).filter(([, outcome]) => outcome)).toEqual([]);
    expect(
      await electron.evaluate(
        ({ net }, url) =>
          net.fetch(url).then(
            () => 'reached',
            () => 'stopped',
          ),
        outside,
      ),
    ).toBe('stopped');

    const window = await electron.browserWindow(dealer);
    for (const url of [outside, 'app://seven-boxes/projector/index.html']) {
      const prevented = await window.evaluate(
        ({ webContents: it }, to) =>
          new Promise((told) => {
            it.once('will-frame-navigate', (event) => told(event.defaultPrevented));
            void it.executeJavaScript(`location.href = '${to}'`);
          }),
        url,
      );
      expect(prevented).toBe(true);
    }
    expect([connections, electron.windows().length]).toEqual([0, 2]);
    server.close();
    // The page has logged each refusal as an error, as it should.
    app.faults = app.faults.filter(
      (fault) => !/Content Security Policy|'Trusted(HTML|Script)'/.test(fault),
    );
  });

  test('from launch to quit, typing included, Chromium makes no network request', async ({
    app,
  }) => {
    const netLog = join(app.folder, 'net-log.json');
    const { dealer, electron } = await app.launch(`--log-net-log=${netLog}`);
    await dealer.getByLabel('Name of the evening').pressSequentially('Mispeled Galla ');
    await app.button('Open the table').click();
    await app.seat(1, 'Ada');
    const spelling = ({ session: { defaultSession: it } }) => [
      it.isSpellCheckerEnabled(),
      it.getSpellCheckerLanguages(),
    ];
    // macOS has its own checker, whose languages cannot be set and which downloads nothing.
    if (process.platform !== 'darwin')
      expect(await electron.evaluate(spelling)).toEqual([false, []]);
    await app.quit();

    const { events, constants } = JSON.parse(readFileSync(netLog, 'utf8'));
    const kinds = [
      'URL_REQUEST_START_JOB',
      'HOST_RESOLVER_MANAGER_REQUEST',
      'TCP_CONNECT',
      'UDP_CONNECT',
    ].map((name) => constants.logEventTypes[name]);
    expect(kinds).not.toContain(undefined);
    expect(events.filter(({ type }) => kinds.includes(type))).toEqual([]);
  });

  test('there is no reload and no developer tools, and Help opens a log with no card in it', async ({
    app,
  }) => {
    const { electron } = await app.prepare(holeCardDown).launch();
    await app.boxButton(1, 'Hit').click();
    await app.tab('Safety');
    await app.button('Back up now').click();
    await expect(app.dealer.getByRole('alert')).toContainText('passed its check');

    const { roles, opened } = await electron.evaluate(({ Menu, shell }) => {
      const menu = Menu.getApplicationMenu();
      let opened;
      shell.openPath = async (path) => ((opened = path), '');
      menu.getMenuItemById('log').click();
      return {
        opened,
        roles: menu.items.flatMap(({ submenu }) => submenu.items.map(({ role }) => role)),
      };
    });
    expect(roles.join()).not.toMatch(/reload|devtools/i);
    const log = readFileSync(opened, 'utf8');
    expect(log).toMatch('Backed up');
    expect(log).not.toMatch(/\b[A2-9TJQK][SHDC]\b|··|Ada/);

    const window = await electron.browserWindow(app.dealer);
    const tools = await window.evaluate(
      ({ webContents: it }) => (it.openDevTools(), Boolean(it.devToolsWebContents)),
    );
    expect(tools).toBe(false);
  });

  test('with a PIN, the settings and deletion are the host’s, whatever the page sends', async ({
    app,
  }) => {
    const { dealer } = await app
      .prepare((casino) => casino.open({ title: 'Gala', guests: ['Ada'] }))
      .launch();
    const prompt = dealer.getByRole('dialog', { name: 'The host’s PIN' });
    async function enter(pin) {
      await expect(prompt.getByLabel('PIN')).toBeFocused();
      await dealer.keyboard.type(`${pin}\n`);
    }
    await app.tab('Safety');
    await app.button('Set a PIN').click();
    await dealer.getByLabel('New PIN').fill('2468');
    await dealer.getByLabel('The same again').fill('2468');
    await app.button('Set the PIN').click();
    await expect(dealer.getByRole('alert')).toContainText('The PIN is set');

    const sneaked = await dealer.evaluate(async () => {
      const { guests } = (await window.dealer.send({ type: 'guests', text: '', limit: 1 })).value;
      return window.dealer.send({
        id: crypto.randomUUID(),
        type: 'adjust',
        guest: guests[0].id,
        way: 'give',
        amount: 999,
        reason: 'Mine',
      });
    });
    expect(sneaked.refusal.code).toBe('pin-needed');

    await app.tab('Settings');
    await app.pick('House rules');
    await dealer.getByRole('radio', { name: '1 to 1', exact: true }).click();
    await app.button('Save').click();
    await enter('1357');
    await expect(prompt).toContainText('That is not the PIN.');
    await enter('2468');
    await expect(app.projector.getByText('Blackjack pays 1 to 1')).toBeAttached();

    await app.button('Close the evening').click();
    await app.dialog.getByRole('button', { name: 'Close the evening' }).click();
    await enter('2468');
    await app.button('Erase').click();
    await expect(app.dialog).toContainText('every backup that the app made');
    await app.button('Delete the evening').click();
    await expect(prompt.getByLabel('PIN')).toBeFocused();
    await dealer.keyboard.press('Escape');
    await expect(app.dialog.getByRole('alert')).toHaveText('That needs the host’s PIN.');
    await app.button('Delete the evening').click();
    await enter('2468');
    await app.button('Done').click();
    await expect(dealer.getByText('Good evening')).toBeVisible();
  });
});
