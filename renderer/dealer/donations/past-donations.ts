import { useDialogs } from '../stores/dialogs.ts';
import PastDonationsDialog from './PastDonationsDialog.vue';

export function showPastDonations(
  evening: string,
  title: string,
  page: 'owed' | 'all' = 'owed',
): void {
  useDialogs().open(PastDonationsDialog, {
    evening,
    title,
    page,
    show: (to) => showPastDonations(evening, title, to),
  });
}
