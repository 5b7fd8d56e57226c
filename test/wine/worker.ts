// One of Vitest's workers, in Windows' Node. It ends when `pool.ts` hangs up.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { init, runBaseTests, setupEnvironment } from 'vitest/worker';
import WebSocket from 'ws';

assert.equal(process.platform, 'win32');

// Every test's data folder is made in here: on drive C, with a space and accents in its path.
process.env.TEMP = String.raw`C:\users\Zoë Ñ\AppData\Local\Temp`;
mkdirSync(process.env.TEMP, { recursive: true });

const socket = new WebSocket(`ws://127.0.0.1:${process.argv[2]}`);
// Vitest takes `process.exit` away from tests.
socket.on('close', process.exit.bind(process, 0));

init({
  post: (message) => socket.send(message),
  on: (listener) => socket.on('message', listener),
  off: (listener) => socket.off('message', listener),
  serialize,
  deserialize,
  setup: setupEnvironment,
  runTests: (state, traces) => runBaseTests('run', state, traces),
  collectTests: (state, traces) => runBaseTests('collect', state, traces),
});
