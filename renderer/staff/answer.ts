import { shallowRef, watch, type ShallowRef } from 'vue';
import type { Answers, Question } from '../../electron/contract/requests.ts';
import { ask, book, isOn, view } from './connection.ts';

const ASK_AGAIN_MS = 1000;

interface Answered<Asked extends Question> {
  readonly asked: Asked;
  readonly value: Answers[Asked['type']];
}

/** Keeps a question answered as it and the evening change. A late answer never replaces a newer one. */
export function useAnswer<Asked extends Question>(
  question: () => Asked | null,
): ShallowRef<Answered<Asked> | null> {
  const answered: ShallowRef<Answered<Asked> | null> = shallowRef(null);
  watch(
    [() => JSON.stringify(question()), view, isOn, () => book.pages.value.recorded],
    (_now, _before, onCleanup) => {
      const asked = question();
      if (!asked) return void (answered.value = null);
      let isLatest = true;
      onCleanup(() => (isLatest = false));
      const fetch = async (): Promise<void> => {
        const value = isLatest ? await ask(asked) : undefined;
        if (!isLatest) return;
        if (value !== undefined) answered.value = { asked, value };
        else setTimeout(() => void fetch(), ASK_AGAIN_MS);
      };
      void fetch();
    },
    { immediate: true },
  );
  return answered;
}
