import { useClient } from '../client.ts';
import { askToConfirm } from '../dialogs/confirm.ts';

export function askToSwitchOff(): void {
  const { evening, view } = useClient();
  const unsent =
    view?.status.link === 'cut-off' ? ' What it has not sent goes when it next hears the hub.' : '';
  askToConfirm({
    ...(evening?.live?.hub
      ? {
          title: 'Leave the evening?',
          detail: `This laptop signs off, and needs a new code to join again.${unsent}`,
          yes: 'Leave',
        }
      : {
          title: 'Switch More laptops off?',
          detail:
            'Each other laptop finishes its round, sends the rest and signs off. This one then plays on alone.',
          yes: 'Switch it off',
        }),
    no: 'Stay live',
    action: { type: 'more-laptops', on: false },
  });
}
