import { z } from 'zod';
import { boxNumber as box, chips, line } from './fields.ts';
import { LONGEST_REASON } from './limits.ts';
import { settingsSchema as settings } from './settings.ts';
import { lookSchema } from './show-schema.ts';

const guest = z.uuid();
const guestName = line('a guest’s name');
/** The turn on screen when the press was made, so that a late press cannot play the next hand. */
const turn = z.int();

/** Every command has an id of the caller's choosing, and is applied at most once. */
const command = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.strictObject({ id: z.uuid(), type: z.literal(type), ...fields });

export const commandSchema = z.discriminatedUnion('type', [
  command('start-session', { settings }),
  command('reopen-session', { session: z.uuid() }),
  command('change-settings', { settings }),
  command('close-session', {}),
  command('change-show', {
    show: lookSchema.partial().refine((changes) => Object.keys(changes).length > 0),
  }),
  command('add-logo', {
    of: z.enum(['event', 'sponsor']),
    png: z.instanceof(Uint8Array),
    backing: z.enum(['light', 'dark']),
  }),
  command('remove-logo', { logo: z.uuid() }),

  command('add-guest', { name: guestName }),
  command('rename-guest', { guest, name: guestName }),
  command('top-up', { guest, amount: chips('A top-up') }),
  command('take-back-top-up', { guest, amount: chips('The amount') }),
  command('adjust', {
    guest,
    way: z.enum(['give', 'take']),
    amount: chips('An adjustment'),
    reason: line('the reason', LONGEST_REASON),
  }),

  command('seat', { box, guest }),
  command('seat-walk-in', { box, name: guestName }),
  command('move-seat', { from: box, to: box }),
  command('unseat', { box }),

  command('add-chip', { box, value: chips('A chip') }),
  command('set-bet', { box, amount: chips('A bet', 0) }),
  command('same-bets', {}),
  command('clear-bets', {}),
  command('clear-cards', {}),

  command('deal', { turn }),
  command('insure', { turn, box, amount: chips('Insurance') }),
  command('decline-insurance', { turn, box }),
  command('even-money', { turn, box }),
  command('close-insurance', { turn }),
  command('hit', { turn }),
  command('stand', { turn }),
  command('double', { turn, amount: chips('A double').optional() }),
  command('split', { turn }),
  command('surrender', { turn }),

  command('undo', { turn }),
  command('burn', { turn }),
  command('void-round', { turn }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

/** A command as a button knows it, before it is given its id and its turn. */
export type Press = Without<Command, 'id' | 'turn'>;
