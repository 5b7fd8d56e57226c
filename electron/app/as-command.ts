import type { Action, Command } from '../contract/requests.ts';
import { answersTurn } from '../contract/table/answers-turn.ts';
import type { EveningWriter } from '../evening/writer.ts';

/** Gives an action its id and, if it answers a turn, the table's present one. */
export const asCommand = (action: Action, { evening, context }: EveningWriter): Command =>
  ({
    ...action,
    id: context.world.newId(),
    ...(answersTurn(action.type) && { turn: evening?.table?.turn }),
  }) as Command;
