import pLimit from 'p-limit';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Reply } from '../../../electron/contract/refusal.ts';

export interface PinPrompt {
  /** An attempt gives the reason why the PIN was not accepted, or `null` if it was. */
  attempt(pin: string): Promise<string | null>;
  cancel(): void;
}

/** The host is asked for the PIN when the main process wants it. No PIN is kept once sent. */
export const usePin = defineStore('pin', () => {
  const prompt = shallowRef<PinPrompt | null>(null);

  const oneAtATime = pLimit(1);
  const needsPin = (reply: Reply<unknown>): boolean =>
    !reply.ok && reply.refusal.code === 'pin-needed';

  async function withPin<Value>(
    send: (pin?: string) => Promise<Reply<Value>>,
  ): Promise<Reply<Value>> {
    const first = await send();
    if (!needsPin(first)) return first;
    // Leaving a field by a click makes two requests at once. The first one's PIN may do for both.
    const waits = oneAtATime.activeCount > 0;
    return oneAtATime(async () => {
      const again = waits ? await send() : first;
      return needsPin(again) ? promptForPin(send, again) : again;
    });
  }

  function promptForPin<Value>(
    send: (pin: string) => Promise<Reply<Value>>,
    first: Reply<Value>,
  ): Promise<Reply<Value>> {
    const { promise, resolve } = Promise.withResolvers<Reply<Value>>();
    prompt.value = {
      cancel: () => resolve(first),
      async attempt(pin) {
        const reply = await send(pin);
        if (!reply.ok && reply.refusal.code === 'wrong-pin') return reply.refusal.message;
        resolve(reply);
        return null;
      },
    };
    return promise.finally(() => (prompt.value = null));
  }

  return { prompt, withPin };
});
