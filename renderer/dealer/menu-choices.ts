import { defineAsyncComponent } from 'vue';
import type { MenuChoice } from '../../electron/contract/bridge.ts';
import { useClient } from './client.ts';
import ExportDialog from './files/ExportDialog.vue';
import TablesDialog from './files/TablesDialog.vue';
import { offerCheck } from './laptop-check/start.ts';
import { startPractice } from './practice/start.ts';
import { useDialogs } from './stores/dialogs.ts';
import { useScreen } from './stores/screen.ts';
import { listKeys } from './table/key-list.ts';

const ImportDialog = defineAsyncComponent(() => import('./import/ImportDialog.vue'));

export function obeyMenu(choice: MenuChoice): void {
  const [client, screen, dialogs] = [useClient(), useScreen(), useDialogs()];
  // A shortcut is a key too, and whatever is half typed in a dialog must not be lost to one.
  if (dialogs.isAnyOpen) return;
  if (
    client.view?.laptopCheck &&
    !('action' in choice && ['mute', 'restart-projector'].includes(choice.action))
  )
    return;
  if ('scene' in choice) return client.changeShow(choice);
  if ('screen' in choice) return screen.go(choice.screen);
  if (choice.action === 'mute')
    return client.orderProjector({ kind: 'mute', on: !client.view?.projector.muted });
  if (choice.action === 'restart-projector') return client.orderProjector({ kind: 'restart' });

  if (choice.action === 'check-laptop') return offerCheck();
  if (choice.action === 'keys') return listKeys();
  if (choice.action === 'practise') return startPractice('blackjack');
  if (choice.action === 'practise-roulette') return startPractice('roulette');
  const { evening } = client;
  if (!evening) return;
  switch (choice.action) {
    case 'import':
      return dialogs.open(ImportDialog, {});
    case 'export':
      return dialogs.open(ExportDialog, { evening: evening.id, provisional: true });
    case 'tables':
      return dialogs.open(TablesDialog, { evening });
  }
}
