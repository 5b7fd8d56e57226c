import type { PrizePlan } from '../../../electron/contract/prize-plan.ts';
import type { Winners } from '../../../electron/contract/prizes.ts';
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
  new Intl.ListFormat('en-GB').format(others > 0 ? [...names, `${others} more`] : names);
