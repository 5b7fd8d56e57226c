import type { MenuChoice } from '../../electron/contract/bridge.ts';
import { useDialogs } from './stores/dialogs.ts';
import { usePin } from './stores/pin.ts';
import { usePit } from './stores/pit.ts';
import { useScreen } from './stores/screen.ts';
import KeysDialog from './table/KeysDialog.vue';

export function obeyMenu(choice: MenuChoice): void {
  const [pit, screen, dialogs] = [usePit(), useScreen(), useDialogs()];
  if ('scene' in choice) return void pit.press({ type: 'change-show', show: choice });
  // Whatever is half typed in a dialog must not be lost to a shortcut.
  const free = !dialogs.current && !usePin().prompt;
  if ('screen' in choice) return free ? screen.go(choice.screen) : undefined;
  switch (choice.action) {
    case 'mute':
      return pit.order({ kind: 'mute', on: !pit.view?.wall.muted });
    case 'restart-projector':
      return pit.order({ kind: 'restart' });
    case 'export':
      return void (pit.session && pit.run({ type: 'export-totals', session: pit.session.id }));
    case 'keys':
      return free ? dialogs.open(KeysDialog, {}) : undefined;
    case 'practise':
      return free ? screen.leave(() => void pit.run({ type: 'start-practice' })) : undefined;
  }
}
