import { defineAsyncComponent } from 'vue';
import { useDialogs } from '../stores/dialogs.ts';

const KeysDialog = defineAsyncComponent(() => import('./KeysDialog.vue'));

export const listKeys = (): void => useDialogs().open(KeysDialog, {});
