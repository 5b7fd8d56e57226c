/** Each has a file of messages in `renderer/ui/languages/`, and is named here as its own speakers name it. */
export const LANGUAGE_NAMES = {
  'en-GB': 'English (UK)',
  'en-US': 'English (US)',
  fr: 'Français',
  de: 'Deutsch',
  es: 'Español',
  nl: 'Nederlands',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The host's and the staff's screens are in this language, and so is any evening from before there was a choice. */
export const BRITISH_ENGLISH = 'en-GB' satisfies Language;

/** Gives the first of a system's preferred languages that we have. "fr-CA" is French, and "en-AU" British English. */
export function languageAmong(preferred: readonly string[]): Language | null {
  const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const nearest = (tag: string): Language | undefined =>
    LANGUAGES.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
    LANGUAGES.find((language) => baseOf(language) === baseOf(tag));
  return preferred.map(nearest).find(Boolean) ?? null;
}

/** The language has no bearing on play, so it is the one setting that may change in mid-round. */
export const isOnlyTheLanguage = (changedSettings: object): boolean =>
  Object.keys(changedSettings).join() === 'language';
