// What the other laptops are to be told of a command, added to its own commit.
import { z } from 'zod';
import type { Change } from '../change.ts';
import type { Commit } from '../store.ts';
import type { World } from '../world.ts';
import { changedValues } from './changed-values.ts';
import { queueFrom } from './following.ts';
import { hubOf, type Counts, type Live } from './live.ts';
import { RECORDS_AN_UPDATE, valuesIn, type StoredUpdate, type Update } from './update.ts';
import { highestCount, withValues } from './values.ts';

/** A long document is slow to load, and must fit in one message. */
const FULL = { updates: 1000, characters: 2_000_000 };

/**
 * The document that this laptop is adding to. It is never stored, so a laptop that has been restored
 * starts another, and cannot say two things at one place.
 */
export interface OwnDocument {
  readonly name: string;
  readonly characters: number;
  /** What its updates have said that they come after. */
  readonly after: Counts;
}

type Contents = Pick<Update, 'records' | 'values' | 'logo'>;

function contentsOf(commit: Commit, type: string, change: Change, live: Live): Contents[] {
  const { share = {} } = change;
  const before = type === 'start-live' ? null : commit.before;
  const records = [...(share.records ?? []), ...(type === 'receive' ? [] : commit.rows.records)];
  const logos = [...(share.logos ?? []), ...(type === 'receive' ? [] : commit.logos)];
  const [first = { records: [], values: [] }, ...rest]: Contents[] = [
    ...Array.from({ length: Math.ceil(records.length / RECORDS_AN_UPDATE) }, (_, at) => ({
      records: records.slice(at * RECORDS_AN_UPDATE, (at + 1) * RECORDS_AN_UPDATE),
      values: [],
    })),
    ...logos.map(({ id, png }) => ({
      records: [],
      values: [],
      logo: { id, png: z.util.uint8ArrayToBase64(png) },
    })),
  ];
  // Who is speaking comes first, and what names a guest or a logo comes last.
  const all = [{ ...first, values: share.values ?? [] }, ...rest];
  const changed = changedValues(before, commit.after, live.values, type);
  return all
    .map((each) => (each === all.at(-1) ? { ...each, values: [...each.values, ...changed] } : each))
    .filter(({ records, values, logo }) => records.length + values.length > 0 || logo);
}

export function shared(
  commit: Commit,
  { type, change }: { type: string; change: Change },
  own: OwnDocument | null,
  world: World,
): [Commit, OwnDocument | null] {
  const { evening, table } = commit.after;
  if (!evening.live) return [commit, null];
  const contents = contentsOf(commit, type, change, evening.live);
  if (contents.length === 0) return [commit, own];

  const hub = change.share?.values?.find((each) => each.kind === 'hub');
  const { generation } = hub?.is ?? hubOf(evening.live);
  const count = highestCount(evening.live.values) + 1;
  const counts = { ...evening.live.counts };
  const updates: StoredUpdate[] = [];
  let document = own;
  const offered = contents.flatMap((each) => {
    const isFull =
      (counts[document?.name ?? ''] ?? 0) >= FULL.updates ||
      (document?.characters ?? 0) >= FULL.characters;
    const { name, characters, after } = (!isFull && document) || {
      name: `${table.id}/${world.newId()}`,
      characters: 0,
      after: {} as Counts,
    };
    const news = Object.entries(counts).filter(([it, now]) => it !== name && after[it] !== now);
    const update = { after: Object.fromEntries(news), generation, count, ...each };
    const [place, text] = [counts[name] ?? 0, JSON.stringify(update)];
    updates.push({ document: name, place, text });
    counts[name] = place + 1;
    document = { name, characters: characters + text.length, after: { ...counts } };
    return valuesIn(update, table.id);
  });

  const { values, stored } = withValues(evening.live.values, offered);
  const queue = values.waiting === evening.live.values.waiting ? evening.queue : queueFrom(values);
  return [
    {
      ...commit,
      after: { table, evening: { ...evening, queue, live: { ...evening.live, values, counts } } },
      updates: [...commit.updates, ...updates],
      values: [...commit.values, ...stored],
    },
    document,
  ];
}
