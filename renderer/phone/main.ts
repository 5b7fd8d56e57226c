import { createApp } from 'vue';
import '../ui/tokens.css';
import '../handheld/handheld.css';
import { recall } from '../handheld/storage.ts';

/** A volunteer's camera opens a guest's card here, and their phone must not become that guest. */
function leaveIfStaff(event?: Event): boolean {
  if (!recall('staff-key')) return false;
  event?.stopImmediatePropagation();
  location.replace(`/staff#guest=${encodeURIComponent(location.hash.slice(1, 65))}`);
  return true;
}

addEventListener('hashchange', leaveIfStaff);
// The guest's modules connect as soon as they are loaded.
if (!leaveIfStaff())
  void import('./PhoneApp.vue').then((page) => createApp(page.default).mount('#app'));
