import { onBeforeUnmount } from 'vue';
import { useDialogs } from '../stores/dialogs.ts';

/** An open menu or list of choices has the keyboard, as a dialog does. */
const isInMenu = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest('[role=menu], [data-dismissable-layer]') !== null;

/** Hears the keys that are meant for a screen, wherever the focus is, while that screen is shown. */
export function useScreenKeys(listener: (event: KeyboardEvent) => void): void {
  const dialogs = useDialogs();
  function onKey(event: KeyboardEvent): void {
    if (!dialogs.isAnyOpen && !isInMenu(event)) listener(event);
  }
  window.addEventListener('keydown', onKey, { capture: true });
  onBeforeUnmount(() => window.removeEventListener('keydown', onKey, { capture: true }));
}
