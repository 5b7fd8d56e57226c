import { setImmediate as nextTurn } from 'node:timers/promises';
import { tagOf } from '../../contract/crowd/sealing.ts';

/** This many tags take a few milliseconds, after which the phones that are playing get a turn. */
const CODES_AT_ONCE = 250;

/** The codes that phones may use, by their tags. */
export class KnownCodes {
  readonly #byTag = new Map<string, string>();
  #adding = Promise.resolve();

  add(codes: readonly string[]): Promise<void> {
    return (this.#adding = this.#adding.then(async () => {
      for (const [at, code] of codes.entries()) {
        this.#byTag.set(tagOf(code), code);
        if ((at + 1) % CODES_AT_ONCE === 0) await nextTurn();
      }
    }));
  }

  find(tag: string): string | undefined {
    return this.#byTag.get(tag);
  }

  whenAdded(): Promise<void> {
    return this.#adding;
  }
}
