import type { Guest } from '../../core/guests/guest.ts';
import { searchSpellingsOf } from '../../features/guest-list/search.ts';
import type { After } from '../timers.ts';

const GUESTS_AT_A_TIME = 250;
const PAUSE_MS = 5;

/** Works out the guests' spellings a few at a time. The first search would do them all at once, in the dealer's way. */
export function warmSearch(guests: readonly Guest[], after: After, from = 0): void {
  if (from >= guests.length) return;
  after(PAUSE_MS, () => {
    guests.slice(from, from + GUESTS_AT_A_TIME).forEach(searchSpellingsOf);
    warmSearch(guests, after, from + GUESTS_AT_A_TIME);
  });
}
