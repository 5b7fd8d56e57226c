// This laptop's copy of every laptop's updates. Its own records become updates just after they are stored.
import type { Stretch } from '../../contract/laptops/laptop-network.ts';
import type { Evening } from '../../core/evening.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import type { World } from '../../core/world.ts';
import type { Store } from '../../evening/store.ts';
import {
  RECORDS_AN_UPDATE,
  type Counts,
  type RecordText,
  type StoredUpdate,
  type Update,
} from '../../evening/updates.ts';
import { OWN_COPY, withPixels } from '../../sync/welcome.ts';
import { countsAfter, type Received } from './inbox.ts';

/** These sizes are in characters. A page is what a slow link must carry before any of it is kept. */
const FULL = { update: 60_000, page: 160_000 };

/** A logo's pixels are stored apart from its edit, which has such an id. */
const LOGO_EDIT = /\/(logo|sponsorLogos)\/[^/]*$/;

/** A laptop's own log is never stored, so one that is restored starts another, and cannot say two things at one place. */
interface OwnLog {
  readonly log: string;
  readonly page: number;
  readonly characters: number;
  /** The log's updates have so far said that they come after these counts. */
  readonly after: Counts;
}

function firstUpdateOf(records: Iterable<RecordText>): RecordText[] {
  const taken: RecordText[] = [];
  let characters = 0;
  for (const record of records) {
    characters += record.json.length;
    if (taken.push(record) === RECORDS_AN_UPDATE || characters >= FULL.update) break;
  }
  return taken;
}

export class EveningLog {
  /** Each log has this many updates stored here. */
  counts: Counts;
  readonly #store: Store;
  readonly #evening: string;
  readonly #laptop: string;
  #own: OwnLog;

  constructor(store: Store, evening: Evening, world: World) {
    [this.#store, this.#evening, this.#laptop] = [store, evening.id, evening.ownLaptop.id];
    this.counts = store.updates.counts(evening.id);
    // The end of an id is its random part.
    this.#own = { log: world.newId().slice(-12), page: 0, characters: 0, after: {} };
  }

  /** Every page that is stored, each read only when it is wanted. */
  *pages(): Generator<Stretch, undefined> {
    const { updates } = this.#store;
    for (const page of updates.pages(this.#evening)) {
      const texts = updates
        .ofPage(this.#evening, page)
        .map(({ heading, ids }) => this.#textOf(heading, updates.texts(this.#evening, ids)));
      yield { document: `${page.log}/${page.page}`, from: 0, updates: texts };
    }
  }

  /** Makes one more update, if any record is in none. */
  nextUpdate(): Stretch | null {
    const records = firstUpdateOf(this.#store.updates.unsent(this.#evening));
    return records.length > 0 ? this.#add(records, {}, records.at(-1)?.id) : null;
  }

  /**
   * Offers what this laptop had before it caught up, and the others proved to lack. Every other record must be in
   * an update.
   */
  offerOwnCopy(): Stretch[] {
    const records = this.#store.records.setAside(this.#evening, OWN_COPY);
    const texts = records.map((record) => ({ id: record.id, json: JSON.stringify(record) }));
    const stretches: Stretch[] = [];
    while (texts.length > 0)
      stretches.push(this.#add(texts.splice(0, firstUpdateOf(texts).length), { offer: true }));
    this.#store.updates.setAside(
      this.#evening,
      { log: this.#own.log, laptop: this.#laptop, reason: 'offered' },
      records,
    );
    return stretches;
  }

  /** Stores updates whose records have been applied or set aside. Every earlier record must be in an update. */
  keep(batch: readonly Received[]): void {
    this.#store.provisionally(() =>
      this.#store.updates.add(
        this.#evening,
        batch.map(({ update: { records, ...heading }, ...position }) => ({
          ...position,
          heading,
          ids: records.map(({ id }) => id),
        })),
      ),
    );
    this.counts = countsAfter(this.counts, batch);
  }

  #add(records: readonly RecordText[], marks: Pick<Update, 'offer'>, lastSent?: string): Stretch {
    const { log, after } = this.#own;
    const place = this.counts[log] ?? 0;
    const { page, characters } =
      this.#own.characters < FULL.page ? this.#own : { page: place, characters: 0 };
    const newlySeen = Object.entries(this.counts).filter(
      ([name, count]) => name !== log && after[name] !== count,
    );
    const heading = { from: this.#laptop, after: Object.fromEntries(newlySeen), ...marks };
    const update = { log, page, place, heading, ids: records.map(({ id }) => id) };
    // If a power cut loses the update, its records are sent again in the next run's log.
    this.#store.provisionally(() => this.#store.updates.add(this.#evening, [update], lastSent));
    const text = this.#textOf(heading, records);
    this.counts = { ...this.counts, [log]: place + 1 };
    this.#own = { log, page, characters: characters + text.length, after: this.counts };
    return { document: `${log}/${page}`, from: place - page, updates: [text] };
  }

  /** The records are not parsed, which on a long evening would be most of the work. */
  #textOf(heading: StoredUpdate['heading'], records: readonly RecordText[]): string {
    const texts = records.map(({ id, json }) =>
      LOGO_EDIT.test(id)
        ? JSON.stringify(withPixels(this.#store, JSON.parse(json) as EveningRecord))
        : json,
    );
    return `${JSON.stringify(heading).slice(0, -1)},"records":[${texts.join()}]}`;
  }
}
