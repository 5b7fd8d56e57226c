import { createApp } from 'vue';
import '../ui/tokens.css';
import { typefacesLoaded } from '../ui/typefaces.ts';
import ProjectorApp from './ProjectorApp.vue';

await typefacesLoaded();
createApp(ProjectorApp).mount('#app');
