// What the dealer says aloud is in the room's language, while the rest of the window stays English.
import { shallowReactive } from 'vue';
import { BRITISH_ENGLISH, type Language } from '../../../electron/contract/languages.ts';
import { languageLoader, m, type Messages } from '../../ui/messages.ts';

export const room = shallowReactive<{ language: Language; words: Messages }>({
  language: BRITISH_ENGLISH,
  words: m,
});

export const loadRoomLanguage = languageLoader(
  {
    ...import.meta.glob([
      '../../ui/languages/compiled/dealer/modules/messages/[a-z]*.js',
      '!**/en-GB.js',
    ]),
    // The window has these already.
    './en-GB.js': () => Promise.resolve(m),
  },
  (language, words) => Object.assign(room, { language, words }),
);
