// Switching more laptops on and off, and their joining and leaving.
import { z } from 'zod';
import { freshShoe } from '../../blackjack/shoe.ts';
import { HIGHEST_LAPTOP_NUMBER, MOST_LAPTOPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { settingsSchema } from '../../contract/requests/settings.ts';
import type { Job } from '../../contract/views/laptops.ts';
import type { Change, Decider, Handler, Logo } from '../change.ts';
import { DEFAULT_SHOW, type Evening } from '../evening.ts';
import type { SummaryOf } from '../history/summary.ts';
import { requireMain } from '../objections.ts';
import { NO_PRIZES } from '../prizes/prizes.ts';
import { NO_ORDER } from '../running-order/order.ts';
import type { State } from '../state.ts';
import type { Table } from '../table/table.ts';
import type { EveningFile } from '../transfer/evening-file.ts';
import { emptyTable, firstGuestAt } from '../transfer/opening.ts';
import { addRecords } from '../transfer/receiving.ts';
import type { EveningRecord } from '../transfer/records/record.ts';
import type { World } from '../world.ts';
import { requireLive } from './following.ts';
import { isMember, membersOf, NEWLY_LIVE, type Live } from './live.ts';
import { allOf, stampSchema, valueSchema, withValues, type Value, type ValueOf } from './values.ts';

export function laptopNote(
  { values }: Live,
  laptop: string,
  what: SummaryOf<'laptop'>['what'],
): SummaryOf<'laptop'> {
  const { job = 'table', number = 0 } = values.member?.[laptop]?.is ?? {};
  return { kind: 'laptop', what, job, number };
}

export interface Start {
  readonly key: string;
  readonly pin: ValueOf<'pin'>['is'];
  readonly logos: readonly Logo[];
}

export const startLive: Handler<Start> = (evening, { key, pin, logos }, { table, records }) => {
  if (evening.live) throw new Refused('stale', 'More laptops is on already.');
  requireMain(evening, table, 'More laptops is switched on');
  return {
    main: true,
    live: NEWLY_LIVE,
    share: {
      values: [
        { kind: 'hub', of: '', is: { laptop: table.id, generation: 1 } },
        { kind: 'member', of: table.id, is: { number: table.number, job: 'table', key } },
        { kind: 'pin', of: '', is: pin },
        { kind: 'cap', of: '', is: Math.ceil(evening.settings.startingChips / 2) },
      ],
      records: records.all(evening.id),
      logos,
    },
  };
};

export const endLive: Handler<unknown> = (evening) => (requireLive(evening), { live: null });

export const admitLaptop: Handler<{ laptop: string; job: Job; key: string }> = (
  evening,
  { laptop, job, key },
  { table, history },
) => {
  const live = requireLive(evening);
  requireMain(evening, table, 'Laptops join');
  const taken = [
    ...allOf(live.values, 'member').map(({ is }) => is),
    ...history.tables(evening.id),
  ];
  let number = 2;
  while (taken.some((each) => each.number === number)) number++;
  if (membersOf(live).length >= MOST_LAPTOPS || number > HIGHEST_LAPTOP_NUMBER)
    throw new Refused('over-the-limit', `An evening has at most ${MOST_LAPTOPS} laptops.`);
  return {
    note: { kind: 'laptop', what: 'joined', job, number },
    share: { values: [{ kind: 'member', of: laptop, is: { number, job, key } }] },
  };
};

export function requireOtherLaptop(evening: Evening, table: Table, laptop: string): Live {
  const live = requireLive(evening);
  requireMain(evening, table, 'That is done');
  if (laptop === table.id || !isMember(live, laptop))
    throw new Refused('not-found', 'That is not another of this evening’s laptops.');
  return live;
}

/** The hub then holds its guests. */
export const removeLaptop: Decider<'remove-laptop'> = (evening, { laptop }, { table }) => ({
  note: laptopNote(requireOtherLaptop(evening, table, laptop), laptop, 'removed'),
  share: { values: [{ kind: 'removed', of: laptop, is: true }] },
});

export const setCap: Decider<'set-cap'> = (evening, { chips }, { table }) => {
  requireMain(evening, table, 'That is set');
  return shareValue(evening, { value: { kind: 'cap', of: '', is: chips } });
};

export function shareValue(evening: Evening, { value }: { value: Value }): Change {
  requireLive(evening);
  return { share: { values: [value] } };
}

/** All that a new laptop is handed. The rest reaches it as it reaches every other. */
export const welcomeSchema = z.object({
  evening: z.uuid(),
  laptop: z.uuid(),
  firstGuest: z.int().min(1),
  settings: settingsSchema,
  values: z.array(z.intersection(valueSchema, z.object({ stamp: stampSchema }))),
});

export type Welcome = z.output<typeof welcomeSchema>;

const FOR_A_NEWCOMER = ['hub', 'member', 'removed', 'was-hub', 'address', 'pin', 'cap'] as const;

export function welcomeFor({ evening }: State, laptop: string): Welcome {
  const { values } = requireLive(evening);
  return {
    evening: evening.id,
    laptop,
    firstGuest: firstGuestAt(values.member?.[laptop]?.is.number ?? 0, evening.guests.rows),
    settings: evening.settings,
    values: FOR_A_NEWCOMER.flatMap((kind) => allOf(values, kind)),
  };
}

/** The evening as a laptop has it on joining: with no guest yet, and a shoe of its own. */
export function emptyEvening(welcome: Welcome, world: World): EveningFile {
  const { evening: id, laptop, firstGuest, settings } = welcome;
  const member = withValues({}, welcome.values).values.member?.[laptop];
  if (!member) throw new Refused('malformed', 'The hub’s answer made no sense.');
  const shoe = freshShoe(settings.rules.decks, world.randomBelow);
  return {
    ...{
      id,
      startedAt: world.now(),
      settings,
      show: DEFAULT_SHOW,
      prizes: NO_PRIZES,
      order: NO_ORDER,
    },
    ...{ logos: [], guests: [], rounds: [], commands: [], records: [] },
    tables: [{ id: laptop, number: member.is.number }],
    own: emptyTable(laptop, firstGuest, shoe),
  };
}

/** `records` are those of a copy of the evening that this laptop had already. */
export const joinLive: Handler<{ welcome: Welcome; records: readonly EveningRecord[] }, Change> = (
  evening,
  { welcome, records },
  context,
) => {
  const { values, stored } = withValues({}, welcome.values);
  return {
    ...addRecords(evening, { records }, context),
    open: true,
    main: false,
    live: { ...NEWLY_LIVE, values },
    heard: { updates: [], values: stored, logos: [] },
  };
};
