import { defineAsyncComponent } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { useClient } from '../client.ts';
import { cureOnScreen, type CureButtons } from '../controls/cure-buttons.ts';
import TablesDialog from '../files/TablesDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';
import TrialDialog from './TrialDialog.vue';

const ImportDialog = defineAsyncComponent(() => import('../import/ImportDialog.vue'));
const openTables = (evening: EveningView): void => useDialogs().open(TablesDialog, { evening });

export const COMMON_CURES = {
  import: { words: 'Import a list', press: () => useDialogs().open(ImportDialog, {}) },
  cards: { words: 'Print them', press: () => useClient().print('cards') },
  decisions: {
    words: 'Decide',
    press: (evening) => (evening.live ? useScreen().go('Laptops') : openTables(evening)),
  },
  trial: { words: 'Clear the trial run', press: () => useDialogs().open(TrialDialog, {}) },
  tables: { words: 'Other tables', press: openTables },
  door: cureOnScreen('To the door', 'Door'),
  table: cureOnScreen('To the table', 'Table'),
  cashier: cureOnScreen('Count them', 'Cashier'),
  raffle: cureOnScreen('To the raffle', 'Prizes', 'raffle'),
  guests: cureOnScreen('Adjust their chips', 'Guests'),
  prizes: cureOnScreen('To the prizes', 'Prizes'),
  'line-up': cureOnScreen('Choose them', 'Prizes', 'final'),
  logos: cureOnScreen('Add a logo', 'Projector', 'logos'),
  projector: cureOnScreen('Set it up', 'Projector'),
  safety: cureOnScreen('Choose a stick', 'Safety'),
} satisfies Partial<CureButtons>;
