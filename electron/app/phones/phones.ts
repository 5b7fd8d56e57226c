import type { PhoneTable } from '../../contract/crowd/phone-views.ts';
import type { CrowdView } from '../../contract/crowd/views.ts';
import type { Board } from '../../contract/projector-view.ts';
import { isMain } from '../../core/evening.ts';
import { hubOf } from '../../core/laptops/members.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { Feed } from '../../features/crowd/feed.ts';
import { voteKeyOf } from '../../features/crowd/points.ts';
import { hasNoTable } from '../../features/laptops/view.ts';
import { faultWords } from '../../storage/log.ts';
import type { AboutPhones, MessageOf } from '../laptops/messages.ts';
import type { PhonesContext } from './context.ts';
import { PhoneHost } from './phone-host.ts';
import { TableFeed } from './table-feed.ts';

const NEWS_MS = 1000;
/** The windows are given this long to paint a press before a room of phones is told of it. */
const PAINT_MS = 50;
const NO_NEWS: MessageOf<'crowd'> = { type: 'crowd', address: null, leaders: [], voting: {} };

/** Guests' phones, for as long as they are on. Every laptop feeds its table to the main one, which serves them. */
export class Phones {
  readonly writer: EveningWriter;
  readonly evening: string;
  /** Only the main laptop has a host. */
  host: PhoneHost | null = null;
  readonly #context: PhonesContext;
  readonly #table: TableFeed;
  #news = NO_NEWS;
  #isStopped = false;

  constructor(writer: EveningWriter, context: PhonesContext) {
    [this.writer, this.evening, this.#context] = [writer, writer.requireOpen().id, context];
    this.#table = new TableFeed(writer, context.after, (feed) =>
      this.#attempt(() => this.#give(feed)),
    );
    context.after(0, () => this.#everySecond());
  }

  get address(): string | null {
    return this.host?.address ?? this.#news.address;
  }

  /** This laptop's own table, as the phones have it. */
  get shown(): PhoneTable | undefined {
    return this.#table.feed?.shown;
  }

  get forProjector(): CrowdView {
    const evening = this.writer.requireOpen();
    const { table } = evening;
    const { tally = null, verdict = null } = this.#news.voting[evening.ownLaptop.number] ?? {};
    const isCurrent = table?.round && tally?.key === voteKeyOf(table.round.inputs);
    return {
      address: this.#news.address,
      wifi: evening.crowd.wifi,
      tally: isCurrent ? tally : null,
      verdict,
    };
  }

  get boards(): Board[] {
    const { leaders } = this.#news;
    return leaders.length > 0
      ? [{ heading: 'The crowd', measure: 'points by phone', leaders }]
      : [];
  }

  /** To be called after any command. */
  follow(): void {
    this.#context.after(PAINT_MS, () => this.#attempt(() => this.#table.follow()));
  }

  hear(message: AboutPhones): void {
    if (message.type === 'feed') this.host?.hearTable(message.feed);
    else this.#show(message);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.host?.stop();
  }

  /** A fault here is the phones' alone. */
  #attempt(work: () => void): void {
    try {
      if (!this.#isStopped && this.writer.evening) work();
    } catch (error) {
      this.#context.log.error(`Could not keep the phones up to date: ${faultWords(error)}`);
    }
  }

  #give(feed: Feed): void {
    const evening = this.writer.requireOpen();
    const { live } = evening;
    if (hasNoTable(evening)) return;
    if (this.host) this.host.hearTable(feed);
    else if (live) this.#context.tellLaptops(hubOf(evening).laptop, { type: 'feed', feed });
  }

  #everySecond(): void {
    if (this.#isStopped) return;
    this.#context.after(NEWS_MS, () => this.#everySecond());
    this.#attempt(() => {
      const evening = this.writer.requireOpen();
      if (isMain(evening))
        this.host ??= new PhoneHost(this.writer, this.#context, () => this.#table.follow());
      else if (this.host) {
        void this.host.stop();
        this.host = null;
      }
      this.#table.follow();
      if (this.#table.feed) this.#give(this.#table.feed);
      if (!this.host) return;
      this.host.everySecond();
      this.#context.tellLaptops(null, this.host.news);
      this.#show(this.host.news);
    });
  }

  #show(news: MessageOf<'crowd'>): void {
    const isNew = JSON.stringify(news) !== JSON.stringify(this.#news);
    this.#news = news;
    if (isNew) this.#context.publish();
  }
}
