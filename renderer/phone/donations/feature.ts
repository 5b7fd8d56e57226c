import { defineAsyncComponent, h } from 'vue';
import { own, room } from '../connection.ts';
import type { Feature } from '../feature.ts';
import MoreChips from './MoreChips.vue';
import { newsOf } from './news.ts';
import { raisedWords, boughtTicketsHelp } from './cause-words.ts';
import { openSheet } from './sheet.ts';

const CashierPlate = defineAsyncComponent(() => import('./CashierPlate.vue'));
const CashierSheet = defineAsyncComponent(() => import('./CashierSheet.vue'));

function close(): void {
  openSheet.value = null;
}

export const donations: Feature = {
  chipsOffer: () => h(MoreChips),
  ownPlate() {
    const offer = room.value?.offer;
    return offer && own.value ? h(CashierPlate, { offer, own: own.value }) : null;
  },
  sheet: {
    draw() {
      const [wish, offer] = [openSheet.value, room.value?.offer];
      if (!wish || !offer || !own.value) return null;
      return h(CashierSheet, { wish, offer, own: own.value, onClose: close });
    },
    close,
  },
  news: newsOf,
  headline: ({ raised }) => raised && raisedWords(raised),
  ticketsHelp: boughtTicketsHelp,
};
