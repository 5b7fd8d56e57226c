import type { Press } from '../../../electron/contract/commands.ts';
import type { PrizePlan } from '../../../electron/contract/prize-plan.ts';
import type { Winners } from '../../../electron/contract/prizes.ts';
import { list } from '../../ui/sentences.ts';
import ConfirmDialog from '../dialogs/ConfirmDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { usePit } from '../stores/pit.ts';

let latest = Promise.resolve();

/** In turn, each from the plan as the last left it: leaving a field by a click makes two at once. */
export function changePlan(changes: (plan: PrizePlan) => Partial<PrizePlan>): Promise<void> {
  const pit = usePit();
  latest = latest.then(async () => {
    const plan = pit.session?.plan;
    if (plan) await pit.press({ type: 'plan-prizes', plan: { ...plan, ...changes(plan) } });
  });
  return latest;
}

export const winnersWords = ({ names, others }: Winners): string =>
  list.format(others > 0 ? [...names, `${others} more`] : names);

export function askToWithdraw(what: string, press: Press): void {
  useDialogs().open(ConfirmDialog, {
    title: `Withdraw ${what}?`,
    detail: 'It leaves the wall and the exports.',
    yes: 'Withdraw it',
    no: 'Keep it',
    press,
    grave: true,
  });
}
