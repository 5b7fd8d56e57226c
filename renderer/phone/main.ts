import { createApp } from 'vue';
import '../ui/tokens.css';
import '../handheld/handheld.css';
import { canRemember, recall } from '../handheld/storage.ts';
import { followLanguage } from './language.ts';

/** A volunteer's camera opens a guest's card here, and their phone must not become that guest. */
function leaveIfStaff(event?: Event): boolean {
  if (!recall('staff-key')) return false;
  event?.stopImmediatePropagation();
  location.replace(`/staff#guest=${encodeURIComponent(location.hash.slice(1, 65))}`);
  return true;
}

/** The tab's place in the history outlasts a reload, even where there is no storage. */
const IS_GUESTS = 'guest';

/** With no storage, nothing tells a volunteer's scan from a guest's. A page that has followed a take-over was not scanned. */
const mayBeStaff = (): boolean =>
  location.hash.length > 1 &&
  !canRemember() &&
  history.state !== IS_GUESTS &&
  location.search !== '?moved';

async function askWhoseCard(): Promise<void> {
  const page = await import('./join/WhoseCard.vue');
  return new Promise((resolve) => {
    const question = createApp(page.default, {
      onClaim() {
        question.unmount();
        resolve();
      },
    });
    question.mount('#app');
  });
}

async function start(): Promise<void> {
  const mustAsk = mayBeStaff();
  const words = followLanguage({ hearsRoom: !mustAsk });
  if (mustAsk) await words.then(askWhoseCard);
  history.replaceState(IS_GUESTS, '');
  // The guest's modules connect as soon as they are loaded.
  const [page] = await Promise.all([import('./PhoneApp.vue'), words]);
  createApp(page.default).mount('#app');
}

addEventListener('hashchange', leaveIfStaff);
if (!leaveIfStaff()) void start();
