import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue';
import type { Answers, Question } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import { useNotice } from '../stores/notice.ts';

const NETWORK_MS = 1000;

/** No revision tells when these answers change, so they are asked for every second. */
const OF_THE_NETWORK: readonly Question['type'][] = [
  'phones',
  'staff',
  'laptops',
  'evenings-nearby',
  'adapters',
];

interface Answered<Answer> {
  readonly answer: ShallowRef<Answer | null>;
  /** The promise resolves once `answer` is to the question as it now stands. */
  readonly settled: () => Promise<void>;
}

/** The question is asked again whenever it changes, or whatever its answer depends on does. */
export function useAnswer<Asked extends Question>(
  question: () => Asked,
): Answered<Answers[Asked['type']]> {
  const client = useClient();
  const notice = useNotice();
  const answer: ShallowRef<Answers[Asked['type']] | null> = shallowRef(null);
  let asked = 0;
  let inHand: { asking: string; reply: Promise<unknown> } | null = null;
  let latest = Promise.resolve();
  let timer: number | undefined;
  onScopeDispose(() => {
    asked++;
    inHand = null;
    clearTimeout(timer);
  }, true);

  function followsNetwork(): boolean {
    const { type } = question();
    return OF_THE_NETWORK.includes(type) || (type === 'checklist' && Boolean(client.evening?.live));
  }

  async function ask(): Promise<void> {
    const mine = ++asked;
    clearTimeout(timer);
    const asking = JSON.stringify(question());
    // In a busy room the evening changes sooner than a slow answer comes, so the same question waits its turn.
    if (inHand?.asking === asking) {
      await inHand.reply;
      if (mine !== asked) return;
    }
    const own = (inHand = { asking, reply: client.ask(question()) });
    const reply = await own.reply;
    if (inHand !== own) return;
    inHand = null;
    if (mine === asked && followsNetwork()) timer = setTimeout(() => void ask(), NETWORK_MS);
    if (reply.ok) answer.value = reply.value as Answers[Asked['type']];
    // Any other refusal means that what was asked about has gone, and this screen is going with it.
    else if (reply.refusal.code === 'fault') notice.refuse(reply.refusal.message);
  }
  function key(): string {
    const { revisions, status } = client.view ?? {};
    const link = followsNetwork() && status?.link;
    return JSON.stringify([question(), revisions?.[question().type], link]);
  }

  watch(key, () => (latest = ask()), { immediate: true, flush: 'sync' });

  return { answer, settled: () => latest };
}
