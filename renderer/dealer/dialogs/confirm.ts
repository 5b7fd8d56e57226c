import type { ComponentProps } from 'vue-component-type-helpers';
import { useDialogs } from '../stores/dialogs.ts';
import ConfirmDialog from './ConfirmDialog.vue';

/** Most such actions are hard to take back, so Enter means no unless `grave` is turned off. */
export const askToConfirm = (question: ComponentProps<typeof ConfirmDialog>): void =>
  useDialogs().open(ConfirmDialog, { grave: true, ...question });
