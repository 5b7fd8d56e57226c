import { languageLoader } from '../ui/messages.ts';

export const loadLanguage = languageLoader(
  import.meta.glob('../ui/languages/compiled/phone/modules/messages/[a-z]*.js'),
);
