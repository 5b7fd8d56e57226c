import { h } from 'vue';
import type { Feature } from '../feature.ts';
import CashFigures from './CashFigures.vue';
import { useCashierWork } from './cashier-work.ts';
import DonationSheet from './DonationSheet.vue';
import PackageButtons from './PackageButtons.vue';

export const donations: Feature = {
  useWork: useCashierWork,
  guestButtons(view, guest, open) {
    const onChoose = (choice: number | 'other'): void =>
      open(({ cashier }) =>
        cashier?.cause ? h(DonationSheet, { guest, cause: cashier.cause, choice }) : null,
      );
    return view.cashier?.cause ? h(PackageButtons, { cause: view.cashier.cause, onChoose }) : null;
  },
  takeBackOf: ({ id, action }) =>
    action.type === 'donate' ? { type: 'reverse-donation', donation: id } : null,
  minorEntries: ['take-request'],
  toHandIn: ({ cashier }) => (cashier?.cashBox ? h(CashFigures, { box: cashier.cashBox }) : null),
};
