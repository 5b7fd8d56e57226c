import { languageLoader } from '../ui/messages.ts';

export const loadLanguage = languageLoader(
  import.meta.glob('../ui/languages/compiled/paper/modules/messages/[a-z]*.js'),
);
