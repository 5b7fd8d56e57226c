import type { Settings } from '../../../electron/contract/settings.ts';
import type { SeatedGuest } from '../../../electron/contract/table/felt-view.ts';
import { useClient } from '../client.ts';
import { askTopUp } from '../guests/top-up.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DonationDialog from './DonationDialog.vue';

/** At a fundraiser, a guest at the table who wants chips is usually paying for them. */
export function askForChips(guest: SeatedGuest, settings: Settings): void {
  const cause = useClient().evening?.fundraising;
  const topUp = (): void => askTopUp(guest, settings);
  if (cause) useDialogs().open(DonationDialog, { cause, giver: guest, topUp });
  else topUp();
}
