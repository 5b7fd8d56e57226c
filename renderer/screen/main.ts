import { createApp, watchEffect } from 'vue';
import { BRITISH_ENGLISH, languageAmong } from '../../electron/contract/languages.ts';
import { followLanguage } from '../projector/language.ts';
import { m } from '../ui/messages.ts';
import '../ui/tokens.css';
import { loadTypefaces } from '../ui/typefaces.ts';
import { link } from './connection.ts';
import ScreenApp from './ScreenApp.vue';

/** The browser's own language serves until the laptop has said which is the room's. */
const browsers = languageAmong(navigator.languages) ?? BRITISH_ENGLISH;

void Promise.all([
  loadTypefaces(),
  followLanguage(() => link.view.value?.picture?.language ?? browsers),
]).then(() => {
  watchEffect(() => (document.title = m.projector_screen_title()));
  createApp(ScreenApp).mount('#app');
});
