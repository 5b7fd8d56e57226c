import { onBeforeUnmount } from 'vue';
import { useDialogs } from '../stores/dialogs.ts';

/** An open menu or list of choices has the keyboard, as a dialog does. */
const isInMenu = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest('[role=menu], [data-dismissable-layer]') !== null;

/** A screen hears its keys wherever the focus is, unless a dialog or a menu is open. */
export function useScreenKeys(listener: (event: KeyboardEvent) => void): void {
  const dialogs = useDialogs();
  function onKey(event: KeyboardEvent): void {
    if (!dialogs.isAnyOpen && !isInMenu(event)) listener(event);
  }
  window.addEventListener('keydown', onKey, { capture: true });
  onBeforeUnmount(() => window.removeEventListener('keydown', onKey, { capture: true }));
}
