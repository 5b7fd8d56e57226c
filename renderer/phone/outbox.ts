// What the guest has asked for goes out one thing at a time, so that a repeat can never overtake a later request.
import type { PhoneReply } from '../../electron/contract/crowd/phone-requests.ts';

const RETRY_MS = 500;

export interface Errand {
  /** Rejects if the connection ends, and gives `null` if it should be tried again shortly. */
  attempt(): Promise<PhoneReply | null>;
  /** A later bet replaces this one, and its reply answers both. */
  readonly isBet?: boolean;
}

interface Waiting extends Errand {
  resolve(reply: PhoneReply | Promise<PhoneReply>): void;
}

export class Outbox {
  readonly #isConnected: () => boolean;
  readonly #prepare: () => Promise<boolean>;
  #waiting: Waiting[] = [];
  #isRunning = false;
  /** Something has changed since the last look, so the outbox may not rest yet. */
  #wasWoken = false;

  /** `prepare` runs before every attempt, and gives `false` if it should be tried again shortly. */
  constructor(isConnected: () => boolean, prepare: () => Promise<boolean>) {
    [this.#isConnected, this.#prepare] = [isConnected, prepare];
  }

  add(errand: Errand): Promise<PhoneReply> {
    const replaced = this.#waiting.find(({ isBet }) => isBet && errand.isBet);
    this.#waiting = this.#waiting.filter((each) => each !== replaced);
    const reply = new Promise<PhoneReply>((resolve) => this.#waiting.push({ ...errand, resolve }));
    replaced?.resolve(reply);
    void this.run();
    return reply;
  }

  answerAll(reply: PhoneReply): void {
    for (const errand of this.#waiting.splice(0)) errand.resolve(reply);
  }

  async run(): Promise<void> {
    this.#wasWoken = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#isConnected()) {
      this.#wasWoken = false;
      try {
        if (await this.#prepare()) {
          if (this.#wasWoken) continue;
          const [next] = this.#waiting;
          if (!next) break;
          const reply = await next.attempt();
          if (reply) {
            this.#waiting = this.#waiting.filter((each) => each !== next);
            next.resolve(reply);
            continue;
          }
        }
      } catch {
        // The connection has ended, and the errand waits for the next one.
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isRunning = false;
  }
}
