import { z } from 'zod';
import { question, request } from '../fields.ts';
import { EXTRA_STAGES, STAGES } from './stages.ts';
import { DEPENDENCES, type Check } from './views.ts';

export const RUNNING_ORDER_COMMANDS = [
  request('go-to-stage', { stage: z.enum(STAGES) }),
  request('use-stage', { stage: z.enum(EXTRA_STAGES), used: z.boolean() }),
  request('skip-prize', { prize: z.string().max(40) }),
  request('introduce', { count: z.int() }),
] as const;

export const RUNNING_ORDER_QUESTIONS = [
  question('checklist', {}),
  question('warnings', { about: z.enum(DEPENDENCES) }),
] as const;

export interface RunningOrderAnswers {
  checklist: readonly Check[];
  warnings: readonly Check[];
}
