import { z } from 'zod';
import { moveSchema } from '../../contract/crowd/phone-requests.ts';
import { wifiSchema } from '../../contract/crowd/requests.ts';
import { boxNumber, line } from '../../contract/fields.ts';
import { MOST_GUESTS, MOST_PLAYERS } from '../../contract/limits.ts';
import {
  afterSchema,
  defineRecord,
  digestOf,
  HAS_NO_TYPED_TEXT,
} from '../../core/records/record.ts';
import { defineSummary } from '../../core/summary.ts';

/** A guest's id or, in an older version, what stood for a typed name. */
const player = z.string().max(40);
const most = MOST_GUESTS + MOST_PLAYERS;

export const CROWD_RECORDS = {
  phones: defineRecord(
    {
      on: z.boolean(),
      forChips: z.boolean().optional(),
      needsCodes: z.boolean().optional(),
      wifi: wifiSchema.nullable(),
      after: afterSchema,
    },
    { withoutNames: () => ({ wifi: null }) },
  ),
  /** A code `isTyped` if a phone agreed it in order to join by name. */
  code: defineRecord(
    {
      guest: z.uuid(),
      code: z.string().max(20),
      isTyped: z.literal(true).optional(),
      after: afterSchema,
    },
    {
      withoutNames: () => null,
      // Two laptops can give one guest a code each, and both outlast a trial run.
      idOf: ({ guest, code }, command) => `${command}/code/${digestOf(guest, code)}/${guest}`,
    },
  ),
  /** Only older versions wrote this and its marks. */
  player: defineRecord(
    { player, number: z.int().min(1), name: line('a name') },
    {
      withoutNames: ({ number }) => ({ name: `Player ${number}` }),
      idOf: (fact, command) => `${command}/player/${fact.player}`,
    },
  ),
  'player-mark': defineRecord(
    { player, mark: z.enum(['accepted', 'removed']) },
    { ...HAS_NO_TYPED_TEXT, idOf: (fact, command) => `${command}/player-mark/${fact.player}` },
  ),
  backs: defineRecord(
    { roundId: z.uuid(), backs: z.array(z.tuple([player, boxNumber])).max(most) },
    { ...HAS_NO_TYPED_TEXT, subjectOf: ({ roundId }) => roundId },
  ),
  /** The votes on one decision. Only those who voted for the best play are kept. */
  votes: defineRecord(
    {
      roundId: z.uuid(),
      key: z.string().max(40),
      best: moveSchema,
      right: z.array(player).max(most),
    },
    { ...HAS_NO_TYPED_TEXT, subjectOf: ({ roundId }) => roundId },
  ),
};

declare module '../../core/records/record.ts' {
  interface RecordsByFeature {
    crowd: typeof CROWD_RECORDS;
  }
}

/** The kinds that say who is who. Backs and votes are read a round at a time. */
export const CROWD_KINDS = ['phones', 'code', 'player', 'player-mark'] as const;

export const CROWD_SUMMARIES = {
  'replace-code': defineSummary(
    { guest: z.uuid() },
    (_, { name }) => `${name}’s code for their phone was replaced`,
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    crowd: typeof CROWD_SUMMARIES;
  }
}
