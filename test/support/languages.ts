import { SECTIONS_BY_PAGE } from '../../build/messages.mjs';
import { setMessages } from '../../renderer/ui/messages.ts';

/** Gives every page's messages to the code that makes words. */
export async function speak(language) {
  for (const page of Object.keys(SECTIONS_BY_PAGE))
    setMessages(
      language,
      await import(`../../renderer/ui/languages/compiled/${page}/modules/messages/${language}.js`),
    );
}
