import { watch } from 'vue';
import type { Language } from '../../electron/contract/languages.ts';
import { languageLoader } from '../ui/messages.ts';

const loadLanguage = languageLoader(
  import.meta.glob('../ui/languages/compiled/projector/modules/messages/[a-z]*.js'),
);

/** Resolves once the language that is wanted has been loaded, even if that changes on the way. */
export const followLanguage = (wanted: () => Language | undefined): Promise<void> =>
  new Promise((resolve) => {
    watch(
      wanted,
      async (language) => {
        if (!language) return;
        await loadLanguage(language);
        if (language === wanted()) resolve();
      },
      { immediate: true },
    );
  });
