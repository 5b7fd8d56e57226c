// The phone's side of the handshake and of sealed messages. It needs no page, so made-up phones use it too.
import type { Socket } from 'socket.io-client';
import type { PhoneReply, PhoneRequest } from '../../electron/contract/crowd/phone-requests.ts';
import type { OwnView } from '../../electron/contract/crowd/phone-views.ts';
import type {
  EventsFromPhone,
  EventsToPhone,
  WireAnswer,
} from '../../electron/contract/crowd/phone-wire.ts';
import { freshRandom, Session, tagOf } from '../../electron/contract/crowd/sealing.ts';

type WireRefusal = Extract<WireAnswer<object>, { ok: false }>;

export type PhoneSocket = Socket<EventsToPhone, EventsFromPhone>;

/** A staff device gives its own three types. Every method rejects if the connection ends before its answer comes. */
export class Line<Request = PhoneRequest, Reply = PhoneReply, View = OwnView> {
  readonly #socket: PhoneSocket;
  readonly #page = freshRandom();
  /** The laptop seals views with the earlier session until it has opened a request under the latest. */
  #sessions: { latest?: Session; earlier?: Session } = {};

  constructor(socket: PhoneSocket, showOwn: (view: View | null, code: string) => void) {
    this.#socket = socket;
    socket.on('disconnect', () => {
      this.#sessions = {};
      // Socket.IO keeps back what was sent as the connection died, and its keys have died with it.
      socket.sendBuffer = [];
    });
    socket.on('echo', (answer) => answer(true));
    socket.on('views', (_room, sealed) => {
      if (sealed === null) return;
      for (const session of [this.#sessions.latest, this.#sessions.earlier]) {
        const json = session?.open('view', sealed);
        if (session && json) return showOwn(JSON.parse(json) as View | null, session.code);
      }
      this.#drop();
    });
  }

  async agreeCode(): Promise<WireAnswer<{ code: string }>> {
    // The curve is large, and a guest with a card never needs it.
    const { startAgreement } = await import('../../electron/contract/crowd/code-agreement.ts');
    const agreement = startAgreement();
    const answer = await this.#connected().emitWithAck('agree', agreement.publicKey);
    return answer.ok ? { ok: true, code: agreement.codeWith(answer.publicKey) } : answer;
  }

  /** Later requests are sealed with this code, unless the laptop turns it down. */
  async greet(code: string): Promise<WireAnswer<object>> {
    const random = freshRandom();
    const greeting = { tag: tagOf(code), random, page: this.#page };
    const answer = await this.#connected().emitWithAck('greet', greeting);
    if (!answer.ok) return answer;
    const latest = new Session('phone', code, { phone: random, laptop: answer.random });
    this.#sessions = { latest, earlier: this.#sessions.latest };
    return { ok: true };
  }

  request(request: Request): Promise<Reply | WireRefusal> {
    return new Promise((resolve, reject) => {
      const [socket, session] = [this.#connected(), this.#sessions.latest];
      if (!session) return resolve({ ok: false, why: 'unknown-code' });
      const sealed = session.seal('request', JSON.stringify(request));
      const giveUp = (): void => reject(new Error('The connection ended.'));
      socket.once('disconnect', giveUp);
      // A reply is opened in the callback, since the next view could overtake a promise.
      socket.emit('request', sealed, (reply) => {
        const json = session.open('reply', reply, sealed);
        if (!json) return this.#drop();
        socket.off('disconnect', giveUp);
        resolve(JSON.parse(json) as Reply);
      });
    });
  }

  /** Socket.IO would keep a message for the next connection, where its keys mean nothing. */
  #connected(): PhoneSocket {
    if (!this.#socket.connected) throw new Error('The phone is not connected.');
    return this.#socket;
  }

  /** Nothing opens after a message that did not, so the phone connects afresh. */
  #drop(): void {
    this.#socket.io.engine.close();
  }
}
