import { z } from 'zod';
import { question, request } from '../fields.ts';
import { projectorOrderSchema } from '../projector-status.ts';
import { lookSchema } from './look.ts';

export const SHOW_COMMANDS = [
  request('change-show', {
    show: lookSchema.partial().refine((changes) => Object.keys(changes).length > 0),
  }),
  request('add-logo', {
    of: z.enum(['event', 'sponsor']),
    png: z.instanceof(Uint8Array),
    backing: z.enum(['light', 'dark']),
  }),
  request('flip-logo', { logo: z.uuid() }),
  request('remove-logo', { logo: z.uuid() }),
] as const;

export const SHOW_TASKS = [request('projector', { order: projectorOrderSchema })] as const;

export const SHOW_QUESTIONS = [question('projector-picture', {})] as const;

export interface ShowAnswers {
  /** The picture is small, and comes as a data URL. */
  'projector-picture': string | null;
}
