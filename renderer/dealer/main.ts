import { createPinia } from 'pinia';
import { createApp } from 'vue';
import '../ui/tokens.css';
import { typefacesLoaded } from '../ui/typefaces.ts';
import './dealer.css';
import './shared.css';
import './lists.css';
import DealerApp from './DealerApp.vue';

await typefacesLoaded();
createApp(DealerApp).use(createPinia()).mount('#app');
