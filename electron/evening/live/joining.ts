// What a laptop is handed when it joins, and the evening that it starts from.
import { z } from 'zod';
import { Refused } from '../../contract/refusal.ts';
import { settingsSchema } from '../../contract/settings.ts';
import { freshShoe } from '../../games/blackjack/shoe.ts';
import type { Change, Handler } from '../change.ts';
import { editsWith, NO_EDITS } from '../edits/edits.ts';
import { NETWORK_FIELDS, type Field } from '../edits/field-schemas.ts';
import { logoNamedIn } from '../edits/set-up.ts';
import { DEFAULT_SHOW, type Evening } from '../evening.ts';
import { pick } from '../pick.ts';
import { NO_PRIZES } from '../prizes/prizes.ts';
import { NO_ORDER } from '../running-order/order.ts';
import type { Store } from '../store.ts';
import type { EveningFile } from '../transfer/evening-file.ts';
import { emptyTable, firstGuestAt } from '../transfer/opening.ts';
import { addRecords } from '../transfer/receiving.ts';
import { recordSchema, type EveningRecord } from '../transfer/records/record.ts';
import type { World } from '../world.ts';
import { newLive, requireLive, type Live } from './live.ts';
import { laptopNumbers, trialsIn } from './members.ts';

/** The rest reaches it as it reaches every other laptop. */
export const welcomeSchema = z.object({
  evening: z.uuid(),
  laptop: z.uuid(),
  firstGuest: z.int().min(1),
  settings: settingsSchema,
  key: z.hex().length(64),
  addresses: z.record(z.uuid(), z.string().max(30)),
  records: z.array(recordSchema).readonly(),
});

export type Welcome = z.output<typeof welcomeSchema>;

const MEMBERSHIP: readonly Field[] = ['laptop', 'hub', 'pin', 'trials'];

/** Every edit that says who the laptops are, and those of any other fields that are wanted. */
export const membershipRecords = ({ edits }: Evening, ...others: Field[]): EveningRecord[] =>
  [...MEMBERSHIP, ...others].flatMap((field) =>
    [...(edits.get(field)?.values() ?? [])].flatMap(({ all }) => all),
  );

export function welcomeFor(evening: Evening, laptop: string): Welcome {
  return {
    evening: evening.id,
    laptop,
    firstGuest: firstGuestAt(laptopNumbers(evening).get(laptop) ?? 0, evening.guests.rows),
    settings: evening.settings,
    ...pick(requireLive(evening), 'key', 'addresses'),
    records: membershipRecords(evening),
  };
}

/** With no guest yet, and a shoe of its own. */
export function emptyEvening(
  {
    evening: id,
    laptop,
    firstGuest,
    settings,
  }: Pick<Welcome, 'evening' | 'laptop' | 'firstGuest' | 'settings'>,
  number: number,
  world: World,
): EveningFile {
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
    tables: [{ id: laptop, number }],
    own: emptyTable(laptop, firstGuest, shoe),
  };
}

/** Sets aside the records of a copy that has been replaced. Those that the hub proves to lack are offered to the host. */
export function keepOwnCopy(
  store: Store,
  { evening, laptop }: { evening: string; laptop: string },
  records: readonly EveningRecord[],
): void {
  const wanted = records.filter(
    (each) =>
      each.kind !== 'note' && !(each.kind === 'edit' && NETWORK_FIELDS.includes(each.field)),
  );
  store.updates.setAside(evening, { ...OWN_COPY, laptop }, wanted);
}

export const OWN_COPY = { log: '', reason: 'own-copy' } as const;

/** With its pixels, if it puts up a logo. */
export function withPixels(store: Store, record: EveningRecord): EveningRecord {
  const logo = logoNamedIn(record);
  const png = logo && store.logo(logo);
  return png && record.kind === 'edit'
    ? { ...record, png: z.util.uint8ArrayToBase64(png) }
    : record;
}

/** With those of any earlier copy, whose offer may not have reached another laptop. */
export const ownCopyOf = (
  store: Store,
  evening: string,
  records: readonly EveningRecord[] = store.records.all(evening),
): EveningRecord[] => [
  ...records.map((record) => withPixels(store, record)),
  ...store.records
    .setAsideBatches(evening)
    .filter(({ reason }) => reason === 'own-copy' || reason === 'offered')
    .flatMap((batch) => store.records.setAside(evening, batch)),
];

export interface Joining {
  readonly welcome: Welcome;
  readonly device: string;
  /** The records of any copy of the evening that this laptop had. */
  readonly ownCopy: readonly EveningRecord[];
}

/** Stores the evening in place of this laptop's copy, or of its trial run. The caller holds the transaction. */
export function adoptWelcome(store: Store, world: World, { welcome, ownCopy }: Joining): Evening {
  const { evening, laptop, records } = welcome;
  const number = laptopNumbers({ edits: editsWith(NO_EDITS, records) }).get(laptop);
  if (!number) throw new Refused('malformed', 'The hub’s answer made no sense.');
  store.adopt(emptyEvening(welcome, number, world), trialsIn(records));
  keepOwnCopy(store, { evening, laptop }, ownCopy);
  return store.load(evening);
}

export const joinLive: Handler<Joining, Change> = (evening, { welcome, device }, context) => ({
  ...addRecords(evening, welcome, context),
  open: true,
  main: false,
  live: { ...newLive(welcome.key, device), addresses: welcome.addresses, restored: true },
});

/** After a restore, from the database that was replaced. The backup may be from before there were other laptops. */
export const keepMembership: Handler<{ live: Live; records: readonly EveningRecord[] }, Change> = (
  evening,
  { live, records },
  context,
) => ({
  ...addRecords(evening, { records }, context),
  live: {
    ...(evening.live ?? newLive(live.key, live.device)),
    ...pick(live, 'key', 'device', 'addresses'),
    restored: true,
  },
});
