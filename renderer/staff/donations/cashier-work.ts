import { computed, h, shallowRef, type Ref } from 'vue';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import type { Work } from '../feature.ts';
import CashBoxPage from './CashBoxPage.vue';
import DonationSheet from './DonationSheet.vue';
import RequestPlate from './RequestPlate.vue';
import RequestsPage from './RequestsPage.vue';
import { CASH_BOX, REQUESTS } from './words.ts';

/** A fundraiser's cashier goes to the guests who have asked, and keeps a cash box. */
export function useCashierWork(latestView: () => StaffView): Ref<Work | null> {
  const paying = shallowRef<RequestRow | null>(null);
  const onRecord = (request: RequestRow): void => void (paying.value = request);
  const onClose = (): void => void (paying.value = null);

  return computed(() => {
    const [view, request] = [latestView(), paying.value];
    if (!view.cashier?.cause) return null;
    const { cause, requests } = view.cashier;
    const forThisPhone = requests.filter(({ takenBy }) => takenBy?.isYou ?? true);
    const [first] = forThisPhone;
    return {
      tabs: {
        requests: {
          label: REQUESTS.tab(forThisPhone.length),
          page: h(RequestsPage, { requests, cause, onRecord }),
        },
        'cash-box': {
          label: CASH_BOX.tab,
          page: h(CashBoxPage, { view, currency: cause.currency }),
        },
      },
      banner: first ? h(RequestPlate, { request: first, cause, onRecord }) : null,
      sheet: request && h(DonationSheet, { guest: request.guest, cause, request, onClose }),
    };
  });
}
