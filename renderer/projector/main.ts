import { createApp } from 'vue';
import '../ui/tokens.css';
import { loadTypefaces } from '../ui/typefaces.ts';
import ProjectorApp from './ProjectorApp.vue';

await loadTypefaces();
createApp(ProjectorApp).mount('#app');
