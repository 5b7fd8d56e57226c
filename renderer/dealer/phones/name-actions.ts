// These are the things that the host can do about a name on a phone.
import type { PlayerRow } from '../../../electron/contract/crowd/views.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import { askToConfirm } from '../dialogs/confirm.ts';
import PickGuestDialog from '../guests/PickGuestDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';

export const confirmName = ({ id }: PlayerRow): Promise<void> =>
  useClient().send({ type: 'confirm-names', guests: [id] });

export function askToConfirmAll(rows: readonly PlayerRow[]): void {
  const alike = rows.filter(({ likely }) => likely.length > 0).length;
  const warning = ` ${counted(alike, 'name looks', 'names look')} like a guest on the list, and could be matched first.`;
  askToConfirm({
    title: `Confirm ${counted(rows.length, 'name')} as walk-ins?`,
    detail: `The room will see each name as it was typed, and each can win a prize.${alike > 0 ? warning : ''}`,
    yes: 'Confirm them all',
    no: 'Go back',
    grave: false,
    action: { type: 'confirm-names', guests: rows.map(({ id }) => id) },
  });
}

export function askToMatch(typed: PlayerRow, guest: { id: string; name: string }): void {
  askToConfirm({
    title: `Is “${typed.name}” ${guest.name}?`,
    detail: `${guest.name}, from the guest list, takes over this phone and all that it has won or lost. The typed name goes. This cannot be undone.`,
    yes: 'Match them',
    no: 'Go back',
    action: { type: 'match-name', typed: typed.id, guest: guest.id },
  });
}

export function findMatch(typed: PlayerRow): void {
  useDialogs().open(PickGuestDialog, {
    title: `Who is “${typed.name}”?`,
    detail: 'Pick a guest on the list who has not played yet.',
    except: typed.id,
    picked: (guest) => askToMatch(typed, guest),
  });
}

export function askToRemove({ id, name, state }: PlayerRow): void {
  askToConfirm({
    title: `Remove ${name}’s phone?`,
    ...(state === 'confirmed'
      ? {
          detail:
            'Their code stops working, and they keep all that they have. The door can show them a new one.',
          action: { type: 'give-code', guest: id, replace: true },
        }
      : {
          detail: 'It can then only watch. You can let it in again from this list.',
          action: { type: 'remove-name', guest: id },
        }),
    yes: 'Remove it',
    no: 'Keep it',
  });
}
