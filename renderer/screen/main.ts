import { createApp } from 'vue';
import '../ui/tokens.css';
import { loadTypefaces } from '../ui/typefaces.ts';
import ScreenApp from './ScreenApp.vue';

void loadTypefaces().then(() => createApp(ScreenApp).mount('#app'));
