// Only this, the buttons that open the sheet and their words are in the page from the start. The rest is fetched when it is wanted.
import { ref } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import type { OwnRequest, Wish } from '../../../electron/contract/donation-requests/views.ts';

export const openSheet = ref<Wish | null>(null);

export const requestFor = (own: OwnView | null, wish: Wish): OwnRequest | null =>
  own?.requests.find((each) => each.wish === wish) ?? null;
