import { watch } from 'vue';
import type { Language } from '../../electron/contract/languages.ts';
import { languageLoader } from '../ui/messages.ts';

export const loadLanguage = languageLoader(
  import.meta.glob('../ui/languages/compiled/projector/modules/messages/[a-z]*.js'),
);

/** Resolves once the first language has been loaded. */
export const followLanguage = (wanted: () => Language | undefined): Promise<void> =>
  new Promise((resolve) => {
    watch(wanted, (language) => language && loadLanguage(language).then(resolve), {
      immediate: true,
    });
  });
