import type { PlanChanges } from '../../../electron/contract/prizes/plan.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import { askToConfirm } from '../dialogs/confirm.ts';

export const changePlan = (plan: PlanChanges): Promise<void> =>
  useClient().send({ type: 'plan-prizes', plan });

export const creditDonor = (prize: string, donor: string): Promise<void> =>
  useClient().send({ type: 'credit-donor', prize, donor: donor || null });

export function askToWithdraw(what: string, action: Action): void {
  askToConfirm({
    title: `Withdraw ${what}?`,
    detail: 'It leaves the projector and the exports.',
    yes: 'Withdraw it',
    no: 'Keep it',
    action,
  });
}
