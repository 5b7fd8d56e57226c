import { createApp } from 'vue';
import '../ui/tokens.css';
import { loadTypefaces } from '../ui/typefaces.ts';
import ProjectorApp from './ProjectorApp.vue';
import { view } from './client.ts';
import { followLanguage } from './language.ts';

// The main process calls this when it checks the laptop.
Object.assign(window, { trySound: async () => (await import('./sound/trial.ts')).trySound() });

await Promise.all([loadTypefaces(), followLanguage(() => view.value?.language)]);
createApp(ProjectorApp).mount('#app');
