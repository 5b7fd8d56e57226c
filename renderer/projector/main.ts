import { createApp } from 'vue';
import '../ui/tokens.css';
import ProjectorApp from './ProjectorApp.vue';

createApp(ProjectorApp).mount('#app');
