// The commands that an older evening's records are read back from, as those versions stored them.
import { z } from 'zod';
import { chips, line } from '../../contract/fields.ts';
import type { FiledCommand } from '../../core/change.ts';
import { projectorNameSchema } from '../../core/guests/records.ts';
import { CASHIER_TYPES } from '../../features/cashier/entry.ts';

const guest = z.uuid();
const name = line('a name');
const team = name.nullable();

const olderSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(CASHIER_TYPES),
    guest,
    amount: chips('The amount', 0),
    way: z.enum(['give', 'take']).optional(),
  }),
  z.object({ type: z.literal('reverse'), press: z.uuid() }),
  z.object({ type: z.literal('mark-guest'), guest, presence: z.enum(['expected', 'here']) }),
  z.object({ type: z.literal('rename-guest'), guest, name }),
  z.object({ type: z.literal('edit-guest'), guest, name, team, wallName: projectorNameSchema }),
  z.object({ type: z.literal('merge-guests'), guest, duplicate: guest }),
  z.object({ type: z.literal('import-guests'), guests: z.array(z.object({ name, team })) }),
]);

export interface OlderCommand extends FiledCommand {
  /** This is `undefined` for a type of command that is not read back, and `null` for a damaged one. */
  readonly parsed: z.output<typeof olderSchema> | null | undefined;
}

export function readOlderCommand(filed: FiledCommand): OlderCommand {
  const isRead = olderSchema.options.some(
    ({ shape }) => shape.type.safeParse(filed.command.type).success,
  );
  const parsed = isRead ? (olderSchema.safeParse(filed.command).data ?? null) : undefined;
  return { ...filed, parsed };
}
