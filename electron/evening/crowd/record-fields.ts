import { z } from 'zod';
import { moveSchema } from '../../contract/crowd/phone-network.ts';
import { wifiSchema } from '../../contract/crowd/requests.ts';
import { boxNumber, line } from '../../contract/fields.ts';
import { MOST_GUESTS, MOST_PLAYERS } from '../../contract/limits.ts';

/** A guest's id, or a digest of the secret that a typed name was given. */
const player = z.string().max(40);
const most = MOST_GUESTS + MOST_PLAYERS;

export const CROWD_FIELDS = {
  phones: { on: z.boolean(), wifi: wifiSchema.nullable() },
  code: { guest: z.uuid(), code: z.string().max(20) },
  player: { player, number: z.int().min(1), name: line('a name') },
  'player-mark': { player, mark: z.enum(['accepted', 'removed']) },
  backs: { roundId: z.uuid(), backs: z.array(z.tuple([player, boxNumber])).max(most) },
  /** Of one decision. Only those who voted for the best play are kept. */
  votes: {
    roundId: z.uuid(),
    key: z.string().max(40),
    best: moveSchema,
    right: z.array(player).max(most),
  },
};

/** Those that say who is who. Backs and votes are read a round at a time. */
export const CROWD_KINDS = ['phones', 'code', 'player', 'player-mark'] as const;
