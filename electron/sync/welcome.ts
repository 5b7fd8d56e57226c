// What a laptop is handed when it joins, and the evening that it starts from.
import { z } from 'zod';
import { Refused } from '../contract/refusal.ts';
import { settingsSchema } from '../contract/settings.ts';
import type { Evening } from '../core/evening.ts';
import { requireLive } from '../core/laptops/live.ts';
import { laptopNumbers, laptopsOf } from '../core/laptops/members.ts';
import { pick } from '../core/pick.ts';
import { editsWith, NO_EDITS } from '../core/records/edits.ts';
import type { Field } from '../core/records/fields.ts';
import type { EveningRecord } from '../core/records/record.ts';
import { firstGuestAt } from '../evening/evening-file.ts';
import { FEATURES } from '../evening/features.ts';
import { recordSchema } from '../evening/schemas.ts';
import type { Store } from '../evening/store.ts';
import type { EveningWriter } from '../evening/writer.ts';
import { logoNamedIn } from '../features/show/logos.ts';
import { emptyEvening } from './empty-evening.ts';
import { trialsIn } from './opened-file.ts';

/** Whatever is not in the welcome reaches the new laptop as it reaches every other. */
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

/** Sets aside the records of a copy that has been replaced. Any that the hub proves to lack are offered to the host. */
export function keepOwnCopy(
  store: Store,
  { evening, laptop }: { evening: string; laptop: string },
  records: readonly EveningRecord[],
): void {
  const wanted = records.filter(
    (record) =>
      record.kind !== 'note' &&
      !(record.kind === 'edit' && FEATURES.fields[record.field]?.ofOneGathering),
  );
  store.updates.setAside(evening, { ...OWN_COPY, laptop }, wanted);
}

export const OWN_COPY = { log: '', reason: 'own-copy' } as const;

/** The record with its logo's pixels, if it puts up a logo. */
export function withPixels(store: Store, record: EveningRecord): EveningRecord {
  const logo = logoNamedIn(record);
  const png = logo && store.logo(logo);
  return png && record.kind === 'edit'
    ? { ...record, png: z.util.uint8ArrayToBase64(png) }
    : record;
}

/** This laptop's records, with those of any earlier copy, whose offer may not have reached another laptop. */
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

/** Opens the hub's evening in place of this laptop's copy, or of its trial run, even if that is open. */
export function joinWithWelcome(
  writer: EveningWriter,
  { welcome, device, ownCopy }: Joining,
): void {
  const { store, context } = writer;
  const { evening, laptop, records, key, addresses } = welcome;
  const own = laptopsOf({ edits: editsWith(NO_EDITS, records) }).find(({ id }) => id === laptop);
  if (!own) throw new Refused('malformed', 'The hub’s answer made no sense.');
  writer.openAdopted(() => {
    const empty = emptyEvening(welcome, own.number, own.job === 'table', context.world);
    store.adopt(empty, trialsIn(records));
    keepOwnCopy(store, { evening, laptop }, ownCopy);
    return {
      evening: store.load(evening),
      opening: { type: 'join-live', key, device, addresses, records },
    };
  });
}
