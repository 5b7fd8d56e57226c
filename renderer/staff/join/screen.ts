import { remember } from '../../handheld/storage.ts';
import { link } from '../connection.ts';

/** A screen's key is not kept as a volunteer's, since a screen has a page of its own. */
export function becomeScreen(): void {
  const key = link.key.value;
  if (!key) return;
  link.forget();
  remember('screen-key', key);
  location.replace(`/screen#key=${key}`);
}
