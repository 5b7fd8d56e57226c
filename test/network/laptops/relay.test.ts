import { once } from 'node:events';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Documents, lengthOf } from '../../../electron/network/laptops/documents.ts';
import { Relay } from '../../../electron/network/laptops/relay.ts';
import { until } from '../../support/live-apps.ts';

test('the hub keeps a document while every laptop is away, so none need send it again', async () => {
  const relay = new Relay({ documentName: /^rounds$/, isSoundUpdate: () => true }, () => {});
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => relay.accept('laptop', socket, 'a laptop'));
  onTestFinished(() => server.close());
  await once(server, 'listening');

  /** Gives how many updates the laptop has, once it is level with the hub. */
  async function visit(updates) {
    const documents = new Documents(() => {});
    documents.add({ document: 'rounds', from: 0, updates });
    const document = documents.get('rounds');
    const websocketProvider = new HocuspocusProviderWebsocket({
      url: `ws://127.0.0.1:${server.address().port}`,
      WebSocketPolyfill: WebSocket,
    });
    const provider = new HocuspocusProvider({
      name: 'rounds',
      websocketProvider,
      document,
      awareness: null,
    });
    provider.attach();
    await until(() => provider.isSynced && !provider.hasUnsyncedChanges).toBe(true);
    websocketProvider.destroy();
    provider.destroy();
    await until(() => relay.sockets.size).toBe(0);
    return lengthOf(document);
  }

  await visit(['one', 'two']);
  expect(await visit([])).toBe(2);
});
