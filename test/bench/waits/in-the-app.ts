import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { DesktopApp } from '../../support/desktop-app.ts';
import { keepToLoopback } from '../../support/network.ts';

/** The app, with requests that must be accepted. */
class TimedApp extends DesktopApp {
  async ask(type, fields) {
    const reply = await this.dealer.evaluate((sent) => window.dealer.send(sent), {
      type,
      ...fields,
    });
    assert.equal(reply.refusal, undefined);
    return reply.value;
  }

  does(type, fields) {
    return this.ask(type, { id: crypto.randomUUID(), ...fields });
  }

  /** Gives the ms of a request that carries a file, leaving out the file's way into the page. */
  timeWithFile(request, file) {
    return this.dealer.evaluate(
      async ([sent, text]) => {
        const bytes = Uint8Array.fromBase64(text);
        const start = performance.now();
        const reply = await window.dealer.send({ ...sent, bytes });
        if (!reply.ok) throw new Error(reply.refusal.message);
        return performance.now() - start;
      },
      [request, file.toString('base64')],
    );
  }
}

export async function* inTheApp(database, waitsIn) {
  const app = new TimedApp();
  try {
    if (database) writeFileSync(app.file, database);
    app.address = await keepToLoopback(app.folder);
    return yield* waitsIn(await app.launch());
  } finally {
    await app.clearAway();
  }
}
