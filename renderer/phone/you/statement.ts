import { computed, ref, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import type { OwnView, Statement } from '../../../electron/contract/crowd/phone-views.ts';
import { send } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import type { Message } from '../../handheld/message.ts';

const FIRST_LINES = 12;
/** A request may ask for no more than this. */
const MOST_LINES = 2000;

export interface StatementReader {
  readonly statement: ShallowRef<Statement | null>;
  readonly message: ComputedRef<Message | null>;
  readonly mayShowMore: ComputedRef<boolean>;
  readonly showEarlier: () => void;
}

/** The statement is asked for only while it is open, and again whenever the guest's figures change. */
export function useStatement(own: () => OwnView, isOpen: () => boolean): StatementReader {
  const statement = shallowRef<Statement | null>(null);
  const lines = ref(FIRST_LINES);
  const { make, message } = createAttempt(async (wish: { lines: number }) => {
    const reply = await send({ type: 'statement', ...wish });
    if (reply.ok && reply.statement) statement.value = reply.statement;
    return reply;
  });

  watch(
    [isOpen, lines, () => own().chips + own().staked, () => own().points, () => own().play?.net],
    () => {
      if (isOpen()) void make({ lines: lines.value });
    },
    { immediate: true },
  );
  return {
    statement,
    message,
    mayShowMore: computed(() => lines.value < MOST_LINES),
    showEarlier: () => (lines.value = Math.min(MOST_LINES, lines.value * 3)),
  };
}
