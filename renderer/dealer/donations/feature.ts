import { HandHeart } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import { cureOnScreen } from '../controls/cure-buttons.ts';
import type { Feature, FeatureExports } from '../feature.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DonationDialog from './DonationDialog.vue';

const RaiseMoneyDialog = defineAsyncComponent(() => import('./RaiseMoneyDialog.vue'));

export const donations = {
  isOn: ({ fundraising }) => fundraising !== null,
  roomSwitch: {
    icon: HandHeart,
    title: 'This evening raises money',
    detail:
      'Record donations that buy chips and raffle tickets, show the room the total, and give the treasurer the list.',
    turn: (on, { hasCause }) =>
      hasCause
        ? useClient().send({ type: 'change-cause', cause: { on } })
        : useDialogs().open(RaiseMoneyDialog, {}),
  },
  screen: {
    name: 'Donations',
    component: defineAsyncComponent(() => import('./DonationsScreen.vue')),
    mark: defineAsyncComponent(() => import('./RequestCount.vue')),
  },
  cures: {
    cause: cureOnScreen('Set it up', 'Donations', 'cause'),
    'cashing-up': cureOnScreen('Cash up', 'Donations', 'cashing-up'),
  },
  guestPanel: defineAsyncComponent(() => import('./PackageRow.vue')),
  waitingList: defineAsyncComponent(() => import('./RequestList.vue')),
  sellChips(giver, { fundraising: cause }, topUp) {
    if (cause) useDialogs().open(DonationDialog, { cause, giver, topUp });
  },
  useExports(evening) {
    const { answer: cause } = useAnswer(() => ({ type: 'fundraising', evening }));
    const forTheTreasurer: FeatureExports = {
      icon: HandHeart,
      title: 'For the treasurer',
      detail: 'Who gave what, the pledges owed and the cash boxes',
      workbookNote: 'It names the donors',
      reportAction: { type: 'export', what: 'treasurer', evening },
      listAction: (separator) => ({ type: 'export-donations', separator, evening }),
    };
    return computed(() => (cause.value ? forTheTreasurer : null));
  },
  pastEveningLink: {
    words: 'Pledges and donations',
    isOffered: ({ hasDonations }) => hasDonations,
    open: async ({ id, title }) =>
      (await import('./past-donations.ts')).showPastDonations(id, title),
  },
  eraseWarning: defineAsyncComponent(() => import('./PledgesOwedWarning.vue')),
  recordName: 'donation',
} satisfies Feature;
