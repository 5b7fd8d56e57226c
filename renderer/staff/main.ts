import { createApp } from 'vue';
import '../ui/tokens.css';
import '../handheld/handheld.css';
import './staff.css';
import StaffApp from './StaffApp.vue';

createApp(StaffApp).mount('#app');
