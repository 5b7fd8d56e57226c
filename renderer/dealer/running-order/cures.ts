import type { Cure } from '../../../electron/contract/running-order/views.ts';
import { useClient } from '../client.ts';
import TablesDialog from '../files/TablesDialog.vue';
import ImportDialog from '../import/ImportDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';

import TrialDialog from './TrialDialog.vue';

export const CURE_WORDS: Record<Cure, string> = {
  import: 'Import a list',
  cards: 'Print them',
  door: 'To the door',
  table: 'To the table',
  cashier: 'Count them',
  cause: 'Set it up',
  'cashing-up': 'Cash up',
  decisions: 'Decide',
  trial: 'Clear the trial run',
  raffle: 'To the raffle',
  guests: 'Adjust their chips',
  tables: 'Other tables',
  laptops: 'See the laptops',
  prizes: 'To the prizes',
  'line-up': 'Choose them',
  logos: 'Add a logo',
  projector: 'Set it up',
  safety: 'Choose a stick',
};

export function cure(what: Cure): void {
  const [client, dialogs, { go }] = [useClient(), useDialogs(), useScreen()];
  const { evening } = client;
  if (!evening) return;
  dialogs.close();
  const cures: Record<Cure, () => unknown> = {
    import: () => dialogs.open(ImportDialog, {}),
    cards: () => client.run({ type: 'export', what: 'cards', evening: evening.id }),
    door: () => go('Door'),
    table: () => go('Table'),
    cashier: () => go('Cashier'),
    cause: () => go('Donations', 'cause'),
    'cashing-up': () => go('Donations', 'cashing-up'),
    decisions: () => (evening.live ? go('Laptops') : dialogs.open(TablesDialog, { evening })),
    trial: () => dialogs.open(TrialDialog, {}),
    raffle: () => go('Prizes', 'raffle'),
    guests: () => go('Guests'),
    tables: () => dialogs.open(TablesDialog, { evening }),
    laptops: () => go('Laptops'),
    prizes: () => go('Prizes'),
    'line-up': () => go('Prizes', 'final'),
    logos: () => go('Projector', 'logos'),
    projector: () => go('Projector'),
    safety: () => go('Safety'),
  };
  cures[what]();
}
