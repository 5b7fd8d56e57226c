// What a phone remembers through a reload. Private browsing or a blocked cookie makes `localStorage` throw.

/** `agreed-code` is one that a name has been sent under, and not yet accepted. */
type Key =
  | 'code'
  | 'agreed-code'
  | 'table'
  | 'language'
  | 'other-laptops'
  | 'trial'
  | 'staff-key'
  | 'agreed-staff-key'
  | 'staff-entries'
  | 'staff-tab'
  | 'screen-key';

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Gives `false` if the browser will not keep it. */
export function remember(key: Key, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export const canRemember = (): boolean => remember('trial', 'yes') && remember('trial', null);
