// The hub's Hocuspocus takes each laptop's updates and messages, checks their form, and passes them on.
import { Hocuspocus, IncomingMessage, MessageType, type Document } from '@hocuspocus/server';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { rateLimit } from '../rate-limit.ts';
import { lengthOf, onlyAppends } from './documents.ts';
import { LIMITS, MESSAGES_DOCUMENT } from './wire.ts';

/** The evening supplies these checks, since the network knows none of its rules. */
export interface FormChecks {
  readonly documentName: RegExp;
  readonly isSoundUpdate: (text: string) => boolean;
}

/** `documents` are by name, each with its length. */
export type Delivery = { documents: Record<string, number> } | { from: string; message: unknown };

interface Sender {
  readonly laptop: string;
  /** The sender is the hub itself, whose records need no second check. */
  readonly isOwn: boolean;
  /** Logs what was refused, and ends the connection. */
  readonly refuse: (what: string) => void;
}

const TYPES_USED = [
  MessageType.Sync,
  MessageType.SyncReply,
  MessageType.Auth,
  MessageType.Stateless,
];
/** Yjs gives this type to a request for whatever the sender lacks. */
const SYNC_REQUEST = 0;
const PING_MS = 1000;

const addressedSchema = z.object({ to: z.uuid().nullable(), message: z.unknown() });

function tryOrNull<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** Hocuspocus takes a hook that rejects as a refusal. */
function turnDown({ refuse }: Sender, what: string): Promise<never> {
  refuse(what);
  return Promise.reject(Object.assign(new Error(), { reason: what }));
}

export class Relay {
  readonly sockets = new Map<string, WebSocket>();
  readonly #hocuspocus: Hocuspocus<Sender>;
  readonly #warn: (line: string) => void;

  constructor(checks: FormChecks, warn: (line: string) => void) {
    this.#warn = warn;
    this.#hocuspocus = new Hocuspocus<Sender>({
      flushDelay: false,
      maxPendingDocuments: LIMITS.documents + 1,
      maxUnauthenticatedQueueMessages: LIMITS.messagesASecond,
      maxUnauthenticatedQueueSize: LIMITS.messageBytes,
      onConnect: async ({ documentName, context, instance: { documents } }) => {
        if (documentName === MESSAGES_DOCUMENT || documents.has(documentName)) return;
        if (!checks.documentName.test(documentName)) await turnDown(context, 'a malformed message');
        if (documents.size > LIMITS.documents) await turnDown(context, 'too many documents');
      },
      // Documents stay loaded while every laptop is away, or each would send the whole evening on its return.
      beforeUnloadDocument: () => Promise.reject(new Error()),
      afterLoadDocument: async ({ documentName }) =>
        this.#broadcast({ documents: { [documentName]: 0 } }),
      connected: async ({ documentName, connection, instance }) => {
        if (documentName !== MESSAGES_DOCUMENT) return;
        const lengths = [
          ...[...instance.documents].map(([name, document]) => [name, lengthOf(document)]),
          ...[...instance.loadingDocuments.keys()].map((name) => [name, 0]),
        ];
        connection.sendStateless(
          JSON.stringify({ documents: Object.fromEntries(lengths) as object }),
        );
      },
      beforeSync: async ({ type, payload, document, context }) => {
        const isSound = (text: string): boolean =>
          document.name !== MESSAGES_DOCUMENT && checks.isSoundUpdate(text);
        if (type === SYNC_REQUEST || context.isOwn) return;
        if (!tryOrNull(() => onlyAppends(payload, document, isSound)))
          await turnDown(context, 'a malformed update');
      },
      onStateless: async ({ payload, connection }) => {
        const { laptop: from, refuse } = connection.context as Sender;
        if (payload.length > LIMITS.shortMessageBytes) return refuse('an oversized message');
        const { to, message } = tryOrNull(() => addressedSchema.parse(JSON.parse(payload))) ?? {};
        if (to === undefined) return refuse('a malformed message');
        this.#broadcast({ from, message }, (laptop) => (to ? laptop === to : laptop !== from));
      },
      // If the socket is still open, Hocuspocus has given up on something that the laptop sent.
      onDisconnect: async ({ context }) => context.refuse('a malformed message'),
    });
  }

  #broadcast(delivery: Delivery, isRecipient = (_laptop: string): boolean => true): void {
    const messages: Document | undefined = this.#hocuspocus.documents.get(MESSAGES_DOCUMENT);
    messages?.broadcastStateless(JSON.stringify(delivery), ({ context }) =>
      isRecipient((context as Sender).laptop),
    );
  }

  accept(laptop: string, socket: WebSocket, name: string, isOwn = false): void {
    const refuse = (what: string): void => {
      if (socket.readyState !== socket.OPEN) return;
      this.#warn(`Refused ${what} from ${name}`);
      socket.terminate();
    };
    this.sockets.get(laptop)?.terminate();
    this.sockets.set(laptop, socket);
    const connection = this.#hocuspocus.handleConnection(
      {
        send: (bytes) => socket.send(bytes as Uint8Array),
        close: () => refuse('a malformed message'),
        get readyState() {
          return socket.readyState;
        },
      },
      new Request('http://hub'),
      { laptop, isOwn, refuse },
    );
    const isWithinRate = rateLimit(LIMITS.messagesASecond);
    const pings = setInterval(() => socket.ping(), PING_MS);

    socket
      .on('message', (bytes: Buffer) => {
        const message = new IncomingMessage(bytes);
        const type = tryOrNull(() => (message.readVarString(), message.readVarUint()));
        if (!isOwn && !isWithinRate()) refuse('too many messages');
        else if (type === null || !TYPES_USED.includes(type)) refuse('a malformed message');
        else if (socket.readyState === socket.OPEN) connection.handleMessage(bytes);
      })
      .on('error', (error) => {
        const what = /payload/i.test(error.message) ? 'an oversized' : 'a malformed';
        this.#warn(`Refused ${what} message from ${name}`);
        socket.terminate();
      })
      .on('close', () => {
        clearInterval(pings);
        if (this.sockets.get(laptop) === socket) this.sockets.delete(laptop);
        connection.handleClose();
      });
  }

  /** Call this once every socket has closed. Each document has a timer, which would keep it in memory. */
  dropDocuments(): void {
    for (const document of this.#hocuspocus.documents.values()) document.destroy();
  }

  disconnect(laptop: string): void {
    this.sockets.get(laptop)?.terminate();
  }
}
