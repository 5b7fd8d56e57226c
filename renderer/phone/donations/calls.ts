// A call for the cashier outlives the sheet that made it, since in a busy room it waits its turn.
import { computed, type ComputedRef } from 'vue';
import type { Wish } from '../../../electron/contract/donation-requests/views.ts';
import type { Message } from '../../handheld/message.ts';
import { m } from '../../ui/messages.ts';
import { own, room, sendPatiently } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import { requestFor } from './sheet.ts';
import { requestMessage } from './words.ts';

interface Call {
  readonly isSending: ComputedRef<boolean>;
  /** The guest has asked, and no cashier has yet settled it. */
  readonly isOpen: ComputedRef<boolean>;
  /** Says how the latest tap is getting on, or else where the request stands. */
  readonly message: ComputedRef<Message | null>;
  ask(amount: number): Promise<boolean>;
  withdraw(): Promise<boolean>;
}

function createCall(wish: Wish): Call {
  const request = computed(() => requestFor(own.value, wish));
  const { pending, message, make } = createAttempt(({ amount }: { amount: number | null }) =>
    sendPatiently(
      amount === null
        ? { type: 'withdraw-request', wish }
        : { type: 'ask-cashier', wish, amount, after: request.value?.id ?? null },
    ),
  );
  return {
    isSending: computed(() => pending.value !== null),
    isOpen: computed(() => request.value?.state === 'open'),
    message: computed(() => {
      if (message.value) return message.value;
      if (pending.value)
        return {
          tone: 'sending',
          lead: pending.value.amount ? m.phone_cashier_asking() : m.phone_cashier_withdrawing(),
        };
      const offer = room.value?.offer;
      return offer && request.value ? requestMessage(request.value, offer.currency) : null;
    }),
    ask: (amount) => make({ amount }),
    withdraw: () => make({ amount: null }),
  };
}

export const CALLS: Record<Wish, Call> = {
  package: createCall('package'),
  gift: createCall('gift'),
};
