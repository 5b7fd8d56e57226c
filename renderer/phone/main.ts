import { createApp } from 'vue';
import '../ui/tokens.css';
import './phone.css';
import PhoneApp from './PhoneApp.vue';

createApp(PhoneApp).mount('#app');
