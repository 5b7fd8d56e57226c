import '../ui/english.ts';
import { createApp } from 'vue';
import '../ui/tokens.css';
import '../handheld/handheld.css';
import './staff.css';
import { FEATURES_KEY } from './feature.ts';
import { FEATURES } from './features.ts';
import StaffApp from './StaffApp.vue';

createApp(StaffApp).provide(FEATURES_KEY, FEATURES).mount('#app');
