// All that needs the host's decision. Decisions are found in the records, so are the same by file as live.
import { Refused } from '../../contract/refusal.ts';
import type { Answerer, Decider, DecisionFinder } from '../../core/feature.ts';
import { pick } from '../../core/pick.ts';

/** Records that were set aside come first, since taking them can settle the rest. */
export const openDecisions: DecisionFinder = (evening, context) =>
  context.features.all.toReversed().flatMap(({ decisions }) => decisions?.(evening, context) ?? []);

export const listDecisions: Answerer<'decisions'> = (evening, _, context) =>
  openDecisions(evening, context).map((decision) => ({
    ...decision,
    choices: decision.choices.map((choice) => pick(choice, 'key', 'words', 'note')),
  }));

export const chooseAnswer: Decider<'choose'> = (evening, { decision, choice }, context) => {
  const found = openDecisions(evening, context).find(({ key }) => key === decision);
  const chosen = found?.choices.find(({ key }) => key === choice);
  if (!chosen) throw new Refused('stale', 'That has been decided already.');
  return chosen.change();
};
