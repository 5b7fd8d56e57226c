import { parse } from '../../contract/fields.ts';
import { isOnlyTheLanguage } from '../../contract/languages.ts';
import { Refused } from '../../contract/refusal.ts';
import { settingsSchema } from '../../contract/settings.ts';
import type { Decider } from '../../core/feature.ts';
import { patch } from '../../core/patch.ts';
import {
  refuseContradictions,
  requireBetweenRounds,
  seatsAt,
  type Snapshot,
} from '../table/index.ts';

const hasBetsBehind = (table: Snapshot | null): boolean =>
  seatsAt(table).some(({ backers }) => backers.some(({ bet }) => bet > 0));

export const changeSettings: Decider<'change-settings'> = (evening, command) => {
  const { settings: before, table } = evening;
  const { rules = {}, ...changes } = command.settings;
  if (!isOnlyTheLanguage(command.settings)) requireBetweenRounds(table, 'change the settings');
  const settings = parse(settingsSchema, {
    ...patch(before, changes),
    rules: patch(before.rules, rules),
  });
  refuseContradictions(settings.rules);
  if (!settings.behind && hasBetsBehind(table)) {
    throw new Refused(
      'wrong-moment',
      'Clear the bets behind before you switch betting behind off.',
    );
  }
  // Undo must not bring back a bet that the table no longer takes.
  const steps = table?.undoSteps ?? [];
  const barred = steps.findLastIndex((step) => !settings.behind && hasBetsBehind(step.before));
  return {
    summary: { kind: 'settings', before, after: settings },
    settings,
    table: table && barred >= 0 ? { ...table, undoSteps: steps.slice(barred + 1) } : table,
  };
};
