// Debian's WebKit, the nearest thing to an iPhone's browser that runs here, driven by plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort, listensOn } from './network.ts';

const PATIENCE_MS = 30_000;

/** Needs a display. Whoever opens it must `close` it. */
export async function openWebKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'seven-boxes-webkit-'))];
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: { PATH: process.env.PATH, DISPLAY: process.env.DISPLAY, HOME: home },
  });
  await once(driver, 'spawn');

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
    return value;
  }

  async function stopDriver() {
    if (driver.kill()) await once(driver, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function startSession() {
    await expect.poll(() => listensOn(port), { timeout: PATIENCE_MS }).toBe(true);
    const capabilities = { alwaysMatch: { timeouts: { implicit: PATIENCE_MS } } };
    return `/session/${(await call('POST', '/session', { capabilities })).sessionId}`;
  }

  const session = await startSession().catch((error) =>
    stopDriver().then(() => Promise.reject(error)),
  );
  const evaluate = (script) =>
    call('POST', `${session}/execute/sync`, { script: `return ${script}`, args: [] });

  async function actOn(xpath, action, body = {}) {
    const found = await call('POST', `${session}/element`, { using: 'xpath', value: xpath });
    await call('POST', `${session}/element/${Object.values(found)[0]}/${action}`, body);
  }

  return {
    goto: (url) => call('POST', `${session}/url`, { url }),
    reload: () => call('POST', `${session}/refresh`, {}),
    evaluate,
    text: () => evaluate('document.body.innerText'),
    /** Waits for a button that can be pressed, and whose label or text starts so. */
    press: (name) =>
      actOn(
        `//button[not(@disabled or ancestor::fieldset[@disabled])][starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]`,
        'click',
      ),
    type: (label, text) =>
      actOn(
        `//input[@aria-label="${label}" or @placeholder="${label}" or ancestor::label[contains(., "${label}")] or @id=//label[contains(., "${label}")]/@for]`,
        'value',
        { text },
      ),
    close: () => call('DELETE', session).finally(stopDriver),
  };
}
