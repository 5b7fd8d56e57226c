import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Reply } from '../../../electron/contract/refusal.ts';

export interface AnywayPrompt {
  readonly why: string;
  readonly seats: boolean;
  answer(goAhead: boolean): void;
}

/** The host is asked whether to go ahead when the laptop that holds a guest is not answering. */
export const useAnyway = defineStore('anyway', () => {
  const prompt = shallowRef<AnywayPrompt | null>(null);

  async function withAnywayPrompt<Value>(
    type: string,
    send: (anyway?: boolean) => Promise<Reply<Value>>,
  ): Promise<Reply<Value>> {
    const reply = await send();
    if (reply.ok || reply.refusal.code !== 'out-of-reach' || prompt.value) return reply;
    const { promise, resolve: answer } = Promise.withResolvers<boolean>();
    const seats = type === 'seat' || type === 'change-over';
    prompt.value = { why: reply.refusal.message, seats, answer };
    const goAhead = await promise;
    prompt.value = null;
    const message = 'Nothing was done. Try again when the other laptop is back.';
    return goAhead ? send(true) : { ok: false, refusal: { code: 'out-of-reach', message } };
  }

  return { prompt, withAnywayPrompt };
});
