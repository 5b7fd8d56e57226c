import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { answersTurn } from '../../../electron/contract/answers-turn.ts';
import type { Command, Press } from '../../../electron/contract/commands.ts';
import type { Errand } from '../../../electron/contract/errands.ts';

import type { Reply } from '../../../electron/contract/refusal.ts';
import type { WallOrder } from '../../../electron/contract/wall.ts';
import { latestView } from '../../ui/views.ts';
import { useNotice } from './notice.ts';
import { usePin } from './pin.ts';

/** What a form or a button can ask for. */
export type Request = Press | { readonly errand: Errand };

/** The line to the main process: its latest view in, presses out. */
export const usePit = defineStore('pit', () => {
  const notice = useNotice();
  const { withPin } = usePin();
  const view = latestView(window.dealer);
  const session = computed(() => view.value?.pit?.session ?? null);

  function deliver(request: Request): Promise<Reply<string | null>> {
    if ('errand' in request) return withPin((pin) => window.dealer.run({ ...request.errand }, pin));
    const turn = answersTurn(request.type) ? { turn: session.value?.turn } : {};
    const command = { ...request, ...turn, id: crypto.randomUUID() } as Command;
    return withPin((pin) => window.dealer.send(command, pin));
  }

  /** For a form, which shows a refusal beside its own fields. */
  async function send(request: Request): Promise<Reply<unknown>> {
    const reply = await deliver(request);
    if (reply.ok && reply.value) notice.confirm(reply.value);
    else if (reply.ok) notice.clear();
    return reply;
  }

  /** For a button, whose refusal goes up as a notice. */
  async function press(request: Request): Promise<void> {
    const reply = await send(request);
    // A stale press is the second half of a double tap: the first has just been played.
    if (!reply.ok && reply.refusal.code !== 'stale') notice.refuse(reply.refusal.message);
  }

  /** An export or a backup is under way, and has no dialog to say so. */
  const running = shallowRef<readonly Errand['type'][]>([]);

  async function run(errand: Errand): Promise<void> {
    if (errand.type === 'export' && running.value.includes('export')) return;
    running.value = [...running.value, errand.type];
    await press({ errand }).finally(() => {
      running.value = running.value.toSpliced(running.value.indexOf(errand.type), 1);
    });
  }

  const order = (wanted: WallOrder): void => void run({ type: 'projector', order: wanted });

  return { view, session, running, send, press, run, order };
});
