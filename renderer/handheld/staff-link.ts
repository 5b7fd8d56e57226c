// A staff device's or a screen's connection: joining, showing its key each time, and following a take-over.
import { io } from 'socket.io-client';
import { ref, shallowRef, type ShallowRef } from 'vue';
import { AS_STAFF } from '../../electron/contract/crowd/phone-wire.ts';
import type { StaffMessage, StaffReply } from '../../electron/contract/staff/messages.ts';
import { Line, type PhoneSocket } from './line.ts';
import { findEvening } from './other-laptops.ts';
import { recall, remember } from './storage.ts';

/** A connection that is silent for this long is taken for dead, well before its pings would tell. */
const ANSWER_MS = 4000;
const AGAIN_MS = 1000;
const SEARCH_MS = 3000;

export interface LinkOptions {
  readonly storedAs: 'staff-key' | 'screen-key';
  /** A key from the address goes before the stored one. */
  readonly key: string | null;
  /** Where the page goes once the laptop at `address` has taken over. The page calls `noteOtherLaptops`. */
  readonly addressAt: (address: string, key: string) => string;
}

export const isTurnedDown = (reply: StaffReply, ...reasons: string[]): boolean =>
  'why' in reply && reasons.includes(reply.why);

export class StaffLink<View> {
  /** The latest view stays while the device is cut off. */
  readonly view: ShallowRef<View | null> = shallowRef(null);
  /** It is `on` once the laptop has answered for the key, if there is one. */
  readonly state = ref<'connecting' | 'on' | 'lost'>('connecting');
  readonly key = ref<string | null>(null);
  /** The laptop no longer knows the key that this device had. */
  readonly isEnded = ref(false);
  readonly socket: PhoneSocket = io({
    auth: AS_STAFF,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
    timeout: 8000,
  });
  readonly #line: Line<StaffMessage, StaffReply, View>;
  readonly #options: LinkOptions;
  /** A join has been sent under this key, and may have been accepted. */
  #agreed = recall('agreed-staff-key');
  /** A refused key is shown again until a reload, since a laptop that has only just started may yet learn it. */
  #refused: string | null = null;
  /** Handshakes go one at a time. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#hold(options.key ?? recall(options.storedAs));
    const { socket } = this;
    this.#line = new Line<StaffMessage, StaffReply, View>(socket, (view, key) => {
      if (view) this.view.value = view;
      else if (key === this.key.value) this.#end();
    });
    socket.on('connect', () => this.#arriveInTurn());
    socket.on('greet-again', () => this.#arriveInTurn());
    socket.on('connect_error', () => (this.state.value = 'lost'));
    socket.on('disconnect', () => (this.state.value = 'lost'));
    // A phone whose screen was locked may have a dead connection that nothing reports.
    document.addEventListener('visibilitychange', () => {
      if (document.visibilityState !== 'visible' || this.state.value !== 'on') return;
      if (this.key.value) this.request({ type: 'arrive' }).catch(() => null);
    });
    const searching = setInterval(() => {
      void this.#addressAfterTakeOver().then((address) => {
        if (!address) return;
        clearInterval(searching);
        location.replace(address);
      });
    }, SEARCH_MS);
  }

  /** Rejects if the connection ends, or no answer comes in a few seconds. The device then connects afresh. */
  request(message: StaffMessage): Promise<StaffReply> {
    return this.#inTime(this.#line.request(message));
  }

  /** Rejects as `request` does. Every try goes under one key, so that a lost reply cannot make two devices. */
  join(invitation: string, name: string): Promise<StaffReply> {
    const agreedBefore = this.#agreed;
    return this.#inTurn(async () => {
      if (agreedBefore && agreedBefore === this.key.value) return { ok: true, value: null };
      const agreement = this.#agreed
        ? ({ ok: true, code: this.#agreed } as const)
        : await this.#line.agreeCode();
      if (!agreement.ok) return agreement;
      remember('agreed-staff-key', (this.#agreed = agreement.code));
      const reply = await this.#show(agreement.code, { type: 'join', invitation, name });
      // A device that has a job keeps it until it is given another.
      if (!reply.ok && this.key.value) this.#arriveInTurn();
      return reply;
    });
  }

  /** The device gives up its key. */
  forget(): void {
    this.#hold(null);
    this.view.value = null;
    this.isEnded.value = false;
    this.#refused = null;
  }

  #inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
    const timer = setTimeout(() => this.socket.disconnect().connect(), ANSWER_MS);
    return answer.finally(() => clearTimeout(timer));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => null);
    return result;
  }

  async #show(key: string, message: StaffMessage): Promise<StaffReply> {
    const greeted = await this.#inTime(this.#line.greet(key));
    const reply = greeted.ok ? await this.request(message) : greeted;
    if (!reply.ok) return reply;
    this.#hold(key);
    this.isEnded.value = false;
    remember('agreed-staff-key', (this.#agreed = this.#refused = null));
    return reply;
  }

  #arriveInTurn(): void {
    const { id } = this.socket;
    void this.#inTurn(() => this.#arrive())
      .catch(() => false)
      .then((hasAnswer) => {
        if (!this.socket.connected || this.socket.id !== id) return;
        if (hasAnswer) this.state.value = 'on';
        else setTimeout(() => this.#arriveInTurn(), AGAIN_MS);
      });
  }

  /** Gives `false` if the laptop could not answer just now. */
  async #arrive(): Promise<boolean> {
    for (const key of [this.#agreed, this.key.value ?? this.#refused]) {
      if (!key) continue;
      const reply = await this.#show(key, { type: 'arrive' });
      if (!isTurnedDown(reply, 'unknown-code')) return reply.ok;
      if (key === this.key.value) this.#end();
      else remember('agreed-staff-key', (this.#agreed = null));
    }
    return true;
  }

  #hold(key: string | null): void {
    remember(this.#options.storedAs, (this.key.value = key));
  }

  #end(): void {
    const key = this.key.value;
    this.forget();
    this.#refused = key;
    this.isEnded.value = true;
  }

  async #addressAfterTakeOver(): Promise<string | null> {
    const address = this.state.value === 'lost' && this.key.value && (await findEvening());
    const key = this.key.value;
    return address && key && !this.socket.connected ? this.#options.addressAt(address, key) : null;
  }
}
