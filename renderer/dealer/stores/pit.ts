import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { answersTurn } from '../../../electron/contract/answers-turn.ts';
import type { Command, Press } from '../../../electron/contract/commands.ts';
import type { DealerView } from '../../../electron/contract/dealer-view.ts';
import type { Reply } from '../../../electron/contract/refusal.ts';
import { useNotice } from './notice.ts';

/** The line to the main process: its latest view in, presses out. */
export const usePit = defineStore('pit', () => {
  const notice = useNotice();
  const view = shallowRef<DealerView>();
  const session = computed(() => view.value?.session ?? null);
  window.dealer.watch((next) => (view.value = next));

  /** For a form, which shows a refusal beside its own fields. */
  async function send(press: Press): Promise<Reply> {
    const turn = answersTurn(press.type) ? { turn: session.value?.turn } : {};
    const reply = await window.dealer.send({
      ...press,
      ...turn,
      id: crypto.randomUUID(),
    } as Command);
    if (reply.ok) notice.clear();
    return reply;
  }

  /** For a button, whose refusal goes up as a notice. */
  async function press(what: Press): Promise<void> {
    const reply = await send(what);
    // A stale press is the second half of a double tap: the first has just been played.
    if (!reply.ok && reply.refusal.code !== 'stale') notice.refuse(reply.refusal.message);
  }

  async function exportTotals(sessionId: string): Promise<void> {
    const reply = await window.dealer.exportTotals(sessionId);
    if (!reply.ok) notice.refuse(reply.refusal.message);
    else if (reply.value) notice.confirm(`The chip totals are saved as ${reply.value}.`);
  }

  return { view, session, send, press, exportTotals };
});
