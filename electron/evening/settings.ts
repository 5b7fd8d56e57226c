import { parse } from '../contract/fields.ts';
import { Refused } from '../contract/refusal.ts';
import { settingsSchema } from '../contract/settings.ts';
import type { Change, Decider } from './change.ts';
import { refuseContradictions } from './objections.ts';
import { patched } from './patch.ts';
import { requireBetweenRounds, type Snapshot } from './table/table.ts';

const hasBetsBehind = ({ seats }: Snapshot): boolean =>
  seats.some(({ backers }) => backers.some(({ bet }) => bet > 0));

export const changeSettings: Decider<'change-settings', Change> = (
  { settings: before, table },
  { settings: { rules = {}, ...changes } },
) => {
  requireBetweenRounds(table, 'change the settings');
  const settings = parse(settingsSchema, {
    ...patched(before, changes),
    rules: patched(before.rules, rules),
  });
  refuseContradictions(settings.rules);
  if (!settings.behind && hasBetsBehind(table)) {
    throw new Refused(
      'wrong-moment',
      'Clear the bets behind before you switch betting behind off.',
    );
  }
  // Undo must not bring back a bet that the table no longer takes.
  const barred = table.undoSteps.findLastIndex(
    (step) => !settings.behind && hasBetsBehind(step.before),
  );
  return {
    note: { kind: 'settings', before, after: settings },
    settings,
    table: barred < 0 ? table : { ...table, undoSteps: table.undoSteps.slice(barred + 1) },
  };
};
