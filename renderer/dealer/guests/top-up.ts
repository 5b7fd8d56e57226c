import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import type { Settings } from '../../../electron/contract/settings.ts';
import type { SeatedGuest } from '../../../electron/contract/table/felt-view.ts';
import AmountDialog from '../dialogs/AmountDialog.vue';
import type { Feature } from '../feature.ts';
import { useDialogs } from '../stores/dialogs.ts';

export function askTopUp(guest: SeatedGuest, { startingChips }: Settings): void {
  useDialogs().open(AmountDialog, {
    title: `Top up ${guest.name}`,
    detail: `Guest ${guest.number} has ${counted(guest.chips, 'chip')}.`,
    verb: 'Top up',
    shortcuts: [
      { label: 'Half the starting chips', amount: Math.ceil(startingChips / 2) },
      { label: 'The starting chips again', amount: startingChips },
    ],
    actionFor: (amount) => ({ type: 'top-up', guest: guest.id, amount }),
  });
}

export function askTakeBack(guest: Omit<SeatedGuest, 'chips'>, topUps: number): void {
  useDialogs().open(AmountDialog, {
    title: `Take back a top-up from ${guest.name}`,
    detail: `For a top-up given by mistake. Guest ${guest.number} has had ${counted(topUps, 'chip')}.`,
    verb: 'Take back',
    shortcuts: [{ label: 'All their top-ups', amount: topUps }],
    actionFor: (amount) => ({ type: 'take-back-top-up', guest: guest.id, amount }),
  });
}

export function askForChips(
  guest: SeatedGuest,
  evening: EveningView,
  features: readonly Feature[],
): void {
  const topUpFree = (): void => askTopUp(guest, evening.settings);
  const seller = features.find(({ isOn, sellChips }) => sellChips && isOn(evening));
  if (seller) seller.sellChips?.(guest, evening, topUpFree);
  else topUpFree();
}
