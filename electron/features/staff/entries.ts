// What one staff device has done, for the host.
import { shortList, summaryWords } from '../../core/summary.ts';
import type { Answerer } from '../../core/feature.ts';

/** These have no line in the history. */
const WORDS: Readonly<Record<string, (guests: string) => string>> = {
  'check-in': (guests) => `Checked in ${guests}`,
  'check-in-walk-in': (guests) => `Added ${guests}, a walk-in`,
  'take-back-check-in': (guests) => `Took back the check-in of ${guests}`,
  'confirm-names': (guests) => `Confirmed ${guests}`,
  'give-code': (guests) => `Gave a code to ${guests}`,
  'take-request': () => 'Took a guest’s request, or let one go',
  'drop-request': () => 'Dropped a guest’s request',
};

export const entriesOfStaff: Answerer<'staff-entries'> = (
  evening,
  { device, limit },
  { history, features },
) => {
  const { guests } = evening;
  const commands = history.commandsOf(device, limit + 1);
  const rows = commands.slice(0, limit).map(({ id, at, type, command, summary }) => {
    const named = [command.guests, command.guest].flat().filter((each) => typeof each === 'string');
    const names =
      shortList(named.flatMap((guest) => (guests.row(guest) ? guests.get(guest).name : []))) ||
      'a guest';
    return {
      id,
      at,
      words: summaryWords(features.summaries, summary, evening) || (WORDS[type]?.(names) ?? ''),
    };
  });
  return { rows, more: commands.length > limit };
};
