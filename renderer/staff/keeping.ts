// What the page is opened with, and what it keeps through a reload.
import { recall, remember } from '../handheld/storage.ts';
import { BLANK_PAGES, type Pages } from './entries/entry-book.ts';

/** Entries are kept with their key, so that no other key ever sends them. */
export interface Kept {
  readonly key: string;
  readonly pages: Pages;
}

function parseKept(json: unknown): Kept | null {
  try {
    const { key, pages } = JSON.parse(String(json)) as Kept;
    const isSound = [pages.recorded, pages.toRepeat, pages.dropped].every(Array.isArray);
    return isSound && typeof key === 'string' ? { key, pages } : null;
  } catch {
    return null;
  }
}

/** Where there is no storage, the tab's place in the history outlasts a reload, and is not part of its address. */
export function keep(kept: Kept | null): void {
  const json = kept && JSON.stringify(kept);
  if (!remember('staff-entries', json)) history.replaceState(json, '');
}

export const recallKept = (): Kept | null => parseKept(history.state ?? recall('staff-entries'));

export function pagesKeptFor(key: string | null): Pages {
  const kept = recallKept();
  return kept && kept.key === key ? kept.pages : BLANK_PAGES;
}

export const addressCarrying = (address: string, kept: Kept): string =>
  `${address}staff#carried=${encodeURIComponent(JSON.stringify(kept))}`;

/** Each of these is a secret, so it is taken out of the address. */
export function takeFromAddress(): {
  invitation: string | null;
  guestCode: string | null;
  carried: Kept | null;
} {
  const fields = new URLSearchParams(location.hash.slice(1));
  history.replaceState(history.state, '', location.pathname);
  return {
    invitation: fields.get('join'),
    guestCode: fields.get('guest'),
    carried: parseKept(fields.get('carried')),
  };
}
