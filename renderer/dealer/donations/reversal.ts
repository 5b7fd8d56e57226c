import type { DonationRow } from '../../../electron/contract/donations/views.ts';
import { useClient } from '../client.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import ReverseDialog from './ReverseDialog.vue';
import type { RightDonor } from './right-donor.ts';

/** Given the `right` donor, the host is asked to move the donation to them instead. */
export async function askToReverse(row: DonationRow, right?: RightDonor): Promise<void> {
  const reply = await useClient().ask({ type: 'reversal-doubts', donation: row.id });
  if (reply.ok) useDialogs().open(ReverseDialog, { row, doubts: reply.value, right });
  else useNotice().refuse(reply.refusal.message);
}
