// The page's language, and its messages. Whatever has read one is drawn again when the language changes.
import { shallowReactive, shallowRef } from 'vue';
import { BRITISH_ENGLISH, type Language } from '../../electron/contract/languages.ts';

export type Messages = typeof import('./languages/compiled/dealer/modules/messages/_index.js') &
  typeof import('./languages/compiled/paper/modules/messages/_index.js') &
  typeof import('./languages/compiled/phone/modules/messages/_index.js') &
  typeof import('./languages/compiled/projector/modules/messages/_index.js');

export const language = shallowRef<Language>(BRITISH_ENGLISH);

/** A page has the `common_` messages and its own. Call one where it is shown, and not as a module loads. */
export const m = shallowReactive({}) as Messages;

export function setMessages(to: Language, messages: object): void {
  Object.assign(m, messages);
  language.value = to;
}

/** A page's compiled languages, as `import.meta.glob` gives them. */
type Modules = Readonly<Record<string, () => Promise<unknown>>>;

/** Gives a function that fetches one language and hands it to `use`, unless another has been asked for meanwhile. */
export function languageLoader(
  modules: Modules,
  use: (language: Language, messages: Messages) => void = showIn,
): (wanted: Language) => Promise<void> {
  let latest: Language | undefined;
  return async (wanted) => {
    latest = wanted;
    const [, load] = Object.entries(modules).find(([path]) => path.endsWith(`/${wanted}.js`)) ?? [];
    const messages = (await load?.()) as Messages;
    if (wanted === latest) use(wanted, messages);
  };
}

export function showIn(to: Language, messages: object): void {
  setMessages(to, messages);
  document.documentElement.lang = to;
}
