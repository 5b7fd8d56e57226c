import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import type { PhoneRefusal, PhoneReply } from '../../../electron/contract/crowd/phone-requests.ts';
import type { Message } from '../../handheld/message.ts';
import { m } from '../../ui/messages.ts';
import { stillTrying } from './words.ts';

export const SLOW_MS = 2000;
/** A reply can overtake the view that shows its effect. The tap stays on show for this long meanwhile. */
export const CATCH_UP_MS = 1500;

export interface Attempt<Wish> {
  /** The latest tap, until the laptop has answered it. */
  readonly pending: ShallowRef<Wish | null>;
  /** Says that the answer is slow, or why it was no. */
  readonly message: ComputedRef<Message | null>;
  /** Resolves to whether the latest tap was accepted. */
  readonly make: (wish: Wish) => Promise<boolean>;
  readonly forgetRefusal: () => void;
}

function waitUntil(isTrue: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = watch(isTrue, finish);
    const timer = setTimeout(finish, CATCH_UP_MS);
    function finish(): void {
      stop();
      clearTimeout(timer);
      resolve();
    }
  });
}

/** One request goes at a time, so that a retry of an earlier tap can never undo a later one. */
export function createAttempt<Wish>(
  deliver: (wish: Wish) => Promise<PhoneReply>,
  isShown: (wish: Wish) => boolean = () => true,
): Attempt<Wish> {
  const pending: ShallowRef<Wish | null> = shallowRef(null);
  const isSlow = shallowRef(false);
  const refusal = shallowRef<PhoneRefusal | null>(null);
  let delivery = Promise.resolve(true);

  async function deliverLatest(wish: Wish): Promise<boolean> {
    const timer = setTimeout(() => (isSlow.value = true), SLOW_MS);
    const reply = await deliver(wish);
    clearTimeout(timer);
    isSlow.value = false;
    const isDone = (): boolean => pending.value !== wish || isShown(wish);
    if (reply.ok && !isDone()) await waitUntil(isDone);
    if (pending.value !== null && pending.value !== wish) return deliverLatest(pending.value);
    pending.value = null;
    refusal.value = reply.ok ? null : reply.why;
    return reply.ok;
  }

  function make(wish: Wish): Promise<boolean> {
    const isIdle = pending.value === null;
    refusal.value = null;
    pending.value = wish;
    if (isIdle) delivery = deliverLatest(wish);
    return delivery;
  }

  const message = computed((): Message | null => {
    if (isSlow.value) return stillTrying();
    return refusal.value && { tone: 'trouble', lead: m.phone_refusal({ why: refusal.value }) };
  });
  return { pending, message, make, forgetRefusal: () => (refusal.value = null) };
}
