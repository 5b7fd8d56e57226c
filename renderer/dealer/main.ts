import { createPinia } from 'pinia';
import { createApp } from 'vue';
import '../ui/tokens.css';
import './dealer.css';
import './lists.css';
import DealerApp from './DealerApp.vue';

createApp(DealerApp).use(createPinia()).mount('#app');
