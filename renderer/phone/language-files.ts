import type { Language } from '../../electron/contract/languages.ts';

const ADDRESSES = import.meta.glob<string>(
  '../ui/languages/compiled/phone/modules/messages/[a-z]*.js',
  { query: '?address', import: 'default', eager: true },
);

const failuresOf: Partial<Record<Language, number>> = {};
const errors = new WeakSet<Error>();

/** Gives `null` if the language's file could not be fetched just now. */
export async function fetchMessages(language: Language): Promise<object | null> {
  const address = ADDRESSES[`../ui/languages/compiled/phone/modules/messages/${language}.js`];
  const failures = failuresOf[language] ?? 0;
  try {
    // A browser never asks again for an address that it once failed to import.
    return (await import(
      /* @vite-ignore */ `${address}${failures ? `?${failures}` : ''}`
    )) as object;
  } catch (error) {
    errors.add(error as Error);
    failuresOf[language] = failures + 1;
    return null;
  }
}

export const isLanguageError = (error: Error): boolean => errors.has(error);
