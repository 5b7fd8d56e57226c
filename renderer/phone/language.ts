// A phone speaks the language that its guest chose, or else its own, or else the room's.
import { computed, ref, watch } from 'vue';
import {
  BRITISH_ENGLISH,
  languageAmong,
  LANGUAGES,
  type Language,
} from '../../electron/contract/languages.ts';
import { recall, remember } from '../handheld/storage.ts';
import { showIn } from '../ui/messages.ts';
import { fetchMessages } from './language-files.ts';

const RETRY_MS = 2000;
/** The page is blank until it has a language, so it waits only this long to hear the room's. */
const ROOM_WAIT_MS = 3000;

const stored = recall('language');
const chosen = ref(LANGUAGES.find((each) => each === stored));
const phonesOwn = languageAmong(navigator.languages);
export const roomLanguage = ref<Language>();
const lastResort = ref<Language>();
const wanted = computed(() => chosen.value ?? phonesOwn ?? roomLanguage.value ?? lastResort.value);

/** The wanted language could not be fetched, and is being asked for again. */
export const isLanguageLate = ref(false);

export function chooseLanguage(language: Language): void {
  remember('language', (chosen.value = language));
}

/** Resolves once the page has words. A page that `hearsRoom` may wait a moment for the room's language. */
export function followLanguage({ hearsRoom }: { hearsRoom: boolean }): Promise<void> {
  setTimeout(() => (lastResort.value = BRITISH_ENGLISH), hearsRoom ? ROOM_WAIT_MS : 0);
  let hasWords = false;
  return new Promise((resolve) => {
    function show(language: Language, messages: object): void {
      showIn(language, messages);
      hasWords = true;
      resolve();
    }

    async function showEnglishMeanwhile(): Promise<void> {
      const messages = await fetchMessages(BRITISH_ENGLISH);
      if (messages && !hasWords) show(BRITISH_ENGLISH, messages);
    }

    async function fetchWhileWanted(language: Language): Promise<void> {
      for (let failures = 0; wanted.value === language; failures++) {
        const messages = await fetchMessages(language);
        if (wanted.value !== language) return;
        isLanguageLate.value = !messages;
        if (messages) return show(language, messages);
        if (!hasWords && failures > 0) void showEnglishMeanwhile();
        await new Promise((again) => setTimeout(again, failures === 0 ? 0 : RETRY_MS));
      }
    }

    watch(wanted, (language) => language && fetchWhileWanted(language), { immediate: true });
  });
}
