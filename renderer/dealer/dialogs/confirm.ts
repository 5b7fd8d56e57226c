import type { ComponentProps } from 'vue-component-type-helpers';
import { useDialogs } from '../stores/dialogs.ts';
import ConfirmDialog from './ConfirmDialog.vue';

/** Most confirmed actions are hard to take back, so Enter means no unless `grave` is false. */
export const askToConfirm = (question: ComponentProps<typeof ConfirmDialog>): void =>
  useDialogs().open(ConfirmDialog, { grave: true, ...question });
