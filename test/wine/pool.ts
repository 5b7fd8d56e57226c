// Vitest's bundler does not load under Wine, so Vitest stays on Linux and only its workers are Windows' Node.
// Wine passes on no pipe, so they speak over a socket on loopback.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { WebSocketServer } from 'ws';

class WineWorker extends EventEmitter {
  name = 'wine';
  deserialize = deserialize;

  constructor({ env }) {
    super();
    this.env = env;
  }

  async start() {
    this.server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(this.server, 'listening');
    const { port } = this.server.address();
    const log = join(this.env.WINEPREFIX, `worker-${port}.log`);
    const output = openSync(log, 'w');
    const args = [this.env.WINDOWS_NODE, '--no-warnings', 'test/wine/worker.ts', port];
    const node = spawn('wine', args, { env: this.env, stdio: ['ignore', output, output] });
    closeSync(output);
    this.ended = once(node, 'exit').then(() => {
      this.server.close();
      process.stderr.write(readFileSync(log));
      this.emit('exit');
    });
    const connected = await Promise.race([once(this.server, 'connection'), this.ended]);
    if (!connected) throw new Error('Windows’ Node did not start.');
    [this.socket] = connected;
    this.socket.on('message', (message) => this.emit('message', message));
  }

  send(message) {
    this.socket.send(serialize(message));
  }

  async stop() {
    this.socket?.terminate();
    await this.ended;
  }
}

export const winePool = { name: 'wine', createPoolWorker: (options) => new WineWorker(options) };
