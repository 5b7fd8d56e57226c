import '../ui/english.ts';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import '../ui/tokens.css';
import { loadTypefaces } from '../ui/typefaces.ts';
import './dealer.css';
import './shared.css';
import './lists.css';
import { useClient } from './client.ts';
import DealerApp from './DealerApp.vue';

const app = createApp(DealerApp).use(createPinia());
// The client asks for the first view, which is then made while the typefaces load.
useClient();
await loadTypefaces();
app.mount('#app');
