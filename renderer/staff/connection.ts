// All that the page knows of the laptop, and all that it can ask of it.
import { v7 } from 'uuid';
import { computed, ref, watch } from 'vue';
import type { Action, Answers, Question } from '../../electron/contract/requests.ts';
import type { StaffView } from '../../electron/contract/staff/views.ts';
import { noteOtherLaptops } from '../handheld/other-laptops.ts';
import { StaffLink } from '../handheld/staff-link.ts';
import { recall, remember } from '../handheld/storage.ts';
import { afterTakeOver, EntryBook, type Fate } from './entries/entry-book.ts';
import { addressCarrying, keep, pagesKeptFor, recallKept, takeFromAddress } from './keeping.ts';

/** The second tap of a double tap comes within this time, and may land on a button that the first brought up. */
const DOUBLE_TAP_MS = 350;
const SETTLE_AGAIN_MS = 1000;

export const opening = takeFromAddress();
if (opening.carried) keep(opening.carried);

export const link: StaffLink<StaffView> = new StaffLink({
  storedAs: 'staff-key',
  key: opening.carried?.key ?? recall('staff-key') ?? recallKept()?.key ?? null,
  addressAt: (address, key) =>
    addressCarrying(address, { key, pages: afterTakeOver(pagesKeptFor(key), Date.now()) }),
});
export const { view } = link;

export const book = new EntryBook({
  request: (message) => link.request(message),
  save: (pages) => link.key.value && keep({ key: link.key.value, pages }),
  now: Date.now,
});

const isResting = ref(false);
let resting: ReturnType<typeof setTimeout> | undefined;

export const isOn = computed(() => link.state.value === 'on');
export const canTap = computed(() => isOn.value && !isResting.value);
export const canEnter = computed(() => canTap.value && book.isFree.value);

/** No entry can be made for a moment. Whatever moves buttons about under a thumb calls this. */
export function rest(): void {
  isResting.value = true;
  clearTimeout(resting);
  resting = setTimeout(() => (isResting.value = false), DOUBLE_TAP_MS);
}

export async function enter(action: Action, words: string): Promise<Fate> {
  if (!isOn.value || !book.isFree.value) return 'refused';
  rest();
  return book.enter({ id: v7(), action, words });
}

/** Gives `undefined` if there is no answer. */
export async function ask<Asked extends Question>(
  request: Asked,
): Promise<Answers[Asked['type']] | undefined> {
  const reply = isOn.value ? await link.request({ type: 'send', request }).catch(() => null) : null;
  return reply?.ok ? (reply.value as Answers[Asked['type']]) : undefined;
}

/** A guest who has a code keeps it, so a lost answer leaves nothing in doubt. */
export async function giveCode(guest: string): Promise<void> {
  const request = { type: 'give-code', id: v7(), guest, replace: false };
  await link.request({ type: 'send', request }).catch(() => null);
}

const isOwingSignOff = (): boolean =>
  view.value?.state === 'closed' && !book.isInDoubt.value && book.phase.value !== 'sending';

/** A hidden tab leaves this to the one that is in use, whose entries may be newer. */
async function settle(): Promise<void> {
  if (!isOn.value || !link.key.value || document.hidden) return;
  await book.settle();
  if (isOwingSignOff()) await link.request({ type: 'sign-off' }).catch(() => null);
}

watch(
  link.key,
  (key) => {
    if (key) book.load(pagesKeptFor(key));
    keep(key ? { key, pages: book.pages.value } : null);
  },
  { immediate: true, flush: 'sync' },
);
watch(view, (latest) => latest?.otherAddresses && noteOtherLaptops(latest));
watch([isOn, book.isInDoubt, isOwingSignOff], () => void settle());
setInterval(() => void settle(), SETTLE_AGAIN_MS);

// A camera opens each card in a new tab, and a laptop takes only so many connections from one phone.
remember('staff-tab', v7());
addEventListener('storage', ({ key }) => {
  if (key === 'staff-tab' && document.hidden) link.socket.disconnect();
});
document.addEventListener('visibilitychange', () => {
  if (document.hidden) return;
  const kept = recallKept();
  if (kept && kept.key !== link.key.value) return location.reload();
  if (kept) book.load(kept.pages);
  if (!link.socket.active) link.socket.connect();
});
addEventListener('hashchange', () => location.reload());
// A browser never asks again for a script that it once failed to fetch.
addEventListener('vite:preloadError', () => {
  if (link.socket.connected) location.reload();
});
