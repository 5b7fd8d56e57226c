import { useClient } from '../client.ts';
import ConfirmDialog from '../dialogs/ConfirmDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';

export function switchOff(): void {
  const { evening, view } = useClient();
  const unheard =
    view?.status.link === 'linked'
      ? ''
      : ' Not every laptop is answering, so what was done meanwhile must be merged from a file.';
  useDialogs().open(ConfirmDialog, {
    ...(evening?.live?.hub
      ? {
          title: 'Leave the evening?',
          detail: `This laptop keeps its copy, and needs a new code to join again.${unheard}`,
          yes: 'Leave',
        }
      : {
          title: 'Switch More laptops off?',
          detail: `Each laptop keeps its copy, and would have to join again.${unheard}`,
          yes: 'Switch it off',
        }),
    no: 'Stay live',
    action: { type: 'more-laptops', on: false },
    grave: true,
  });
}
