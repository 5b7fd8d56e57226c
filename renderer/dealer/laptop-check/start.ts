import { defineAsyncComponent } from 'vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';

const CheckDialog = defineAsyncComponent(() => import('./CheckDialog.vue'));

export const offerCheck = (): void => useScreen().leave(() => useDialogs().open(CheckDialog, {}));
