import { createApp } from 'vue';
import '../ui/tokens.css';
import { loadTypefaces } from '../ui/typefaces.ts';
import ScreenApp from './ScreenApp.vue';
import { loadLanguage } from '../projector/language.ts';

void Promise.all([loadTypefaces(), loadLanguage('en-GB')]).then(() =>
  createApp(ScreenApp).mount('#app'),
);
