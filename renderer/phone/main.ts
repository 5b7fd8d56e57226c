import { createApp } from 'vue';
import '../ui/tokens.css';
import '../handheld/handheld.css';
import PhoneApp from './PhoneApp.vue';

createApp(PhoneApp).mount('#app');
