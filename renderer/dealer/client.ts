import { defineStore } from 'pinia';
import { v7 } from 'uuid';
import { computed, shallowRef } from 'vue';
import type { ProjectorOrder } from '../../electron/contract/projector-status.ts';
import type { Reply } from '../../electron/contract/refusal.ts';
import type {
  Action,
  AnswerTo,
  Command,
  CommandOf,
  Question,
  Request,
  Task,
} from '../../electron/contract/requests.ts';
import { BETWEEN_EVENINGS, NO_SWITCHES, screensFor } from '../../electron/contract/screens.ts';
import { answersTurn } from '../../electron/contract/table/answers-turn.ts';
import { watchView } from '../ui/views.ts';
import { useAnyway } from './stores/anyway.ts';
import { useNotice } from './stores/notice.ts';
import { usePin } from './stores/pin.ts';
import { useWaiting } from './stores/waiting.ts';

const NO_ANSWER: Reply<never> = {
  ok: false,
  refusal: { code: 'fault', message: 'That got no answer. Check that it happened, and try again.' },
};

/** A second try is safe, since a repeated id gets its first answer. The promise never rejects. */
async function callMain<Sent extends Request>(
  request: Sent,
  pin?: string,
  anyway?: boolean,
): Promise<Reply<AnswerTo<Sent>>> {
  const attempt = async (): Promise<Reply<AnswerTo<Sent>>> =>
    window.dealer.send(request, pin, anyway);
  return attempt()
    .catch(attempt)
    .catch((error: unknown) => {
      console.error(`${request.type} got no answer: ${String(error)}`);
      return NO_ANSWER;
    });
}

export const useClient = defineStore('client', () => {
  const notice = useNotice();
  const { withPin } = usePin();
  const { withAnywayPrompt } = useAnyway();
  const { during } = useWaiting();
  const { onMenu, onFile } = window.dealer;
  const view = watchView(window.dealer);
  const evening = computed(() => view.value?.evening ?? null);
  const switches = computed(() => evening.value?.switches ?? NO_SWITCHES);
  const screens = computed(() => (evening.value ? screensFor(switches.value) : BETWEEN_EVENINGS));

  const ask = <Asked extends Question>(question: Asked): Promise<Reply<AnswerTo<Asked>>> =>
    withPin((pin) => during(callMain(question, pin)));

  /** An entry is taken back by the id of the command that made it. */
  const lastDone = shallowRef<string>();

  /** The host is told nothing, because they did not ask for the action. */
  async function sendQuietly(action: Action): Promise<Reply<string | null>> {
    const turn = answersTurn(action.type) ? { turn: evening.value?.turn ?? undefined } : {};
    const request = { ...action, ...turn, id: v7() } as Command | Task;
    const reply = await withAnywayPrompt(action.type, (anyway) =>
      withPin((pin) => during(callMain(request, pin, anyway))),
    );
    if (reply.ok) lastDone.value = request.id;
    return reply;
  }

  /** A form shows a refusal beside its own fields, so only a success goes up as a notice. */
  async function submit(action: Action): Promise<Reply<unknown>> {
    const reply = await sendQuietly(action);
    if (reply.ok && reply.value) notice.confirm(reply.value);
    else if (reply.ok) notice.clear();
    return reply;
  }

  /** A button has nowhere to show a refusal, so the refusal goes up as a notice. */
  async function send(action: Action): Promise<void> {
    const reply = await submit(action);
    // A stale command is the second half of a double tap: the first has just been played.
    if (!reply.ok && reply.refusal.code !== 'stale') notice.refuse(reply.refusal.message);
  }

  let isPrinting = false;

  /** A second press while a paper is being made would ask where to save another. */
  function print(what: 'cards' | 'slips' | 'strategy' | 'table-sheet'): void {
    if (isPrinting || !evening.value) return;
    isPrinting = true;
    void send({ type: 'export', what, evening: evening.value.id }).then(() => (isPrinting = false));
  }

  const changeShow = (show: CommandOf<'change-show'>['show']): void =>
    void send({ type: 'change-show', show });
  const orderProjector = (wanted: ProjectorOrder): void =>
    void send({ type: 'projector', order: wanted });

  return {
    view,
    evening,
    switches,
    screens,
    lastDone,
    onMenu,
    onFile,
    ask,
    sendQuietly,
    submit,
    send,
    print,
    changeShow,
    orderProjector,
  };
});
