// All that needs the host's decision. It is found in the records, so is the same whether they came by file or live.
import { Refused } from '../../contract/refusal.ts';
import type { Answerer, Change, Decider } from '../change.ts';
import { pick } from '../pick.ts';
import type { DecisionFinder } from './decision.ts';
import { fieldDecisions } from './fields.ts';
import { guestDecisions } from './guests.ts';
import { moneyDecisions } from './money.ts';
import { namesakeDecisions } from './namesakes.ts';
import { raffleDecisions } from './raffle.ts';
import { roundDecisions } from './rounds.ts';
import { setAsideDecisions } from './set-aside.ts';

const FINDERS = [
  setAsideDecisions,
  fieldDecisions,
  raffleDecisions,
  moneyDecisions,
  roundDecisions,
  guestDecisions,
  namesakeDecisions,
];

export const openDecisions: DecisionFinder = (evening, context) =>
  FINDERS.flatMap((find) => find(evening, context));

export const listDecisions: Answerer<'decisions'> = (evening, _, context) =>
  openDecisions(evening, context).map((decision) => ({
    ...decision,
    choices: decision.choices.map((choice) => pick(choice, 'key', 'words', 'note')),
  }));

export const choose: Decider<'choose', Change> = (evening, { decision, choice }, context) => {
  const found = openDecisions(evening, context).find(({ key }) => key === decision);
  const chosen = found?.choices.find(({ key }) => key === choice);
  if (!chosen) throw new Refused('stale', 'That has been decided already.');
  return chosen.change();
};
