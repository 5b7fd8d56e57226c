import type { FromPhone } from '../../contract/phone-network.ts';
import type { PhoneReply } from '../../contract/crowd/phone-requests.ts';
import type { Backing, RoomView } from '../../contract/crowd/phone-views.ts';
import type { PhonesPage } from '../../contract/crowd/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { ClockView } from '../../contract/table-games/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { BestPlay } from '../../evening/phone-views/own-play.ts';
import { ownFacts } from '../../evening/phone-views/own-view.ts';
import { chipsGame, chipsTableOf, roomFacts } from '../../evening/phone-views/room-view.ts';
import type { Seen } from '../../evening/phone-views/seen.ts';
import { chipsStatement } from '../../evening/phone-views/statement.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { CrowdFact } from '../../features/crowd/commands.ts';
import type { Feed } from '../../features/crowd/feed.ts';
import { PLAY_KINDS } from '../../features/crowd/points.ts';
import type { Table } from '../../features/table/table.ts';
import type { MessageOf } from '../laptops/messages.ts';
import { Audience } from './audience.ts';
import { rememberBestPlays } from './best-plays.ts';
import type { PhonesContext } from './context.ts';
import type { PhoneListener } from './phone-listener.ts';
import { PlayAlong } from './play-along.ts';
import { playerRows } from './player-list.ts';
import { PhoneRequests } from './requests.ts';
import { RoomSight } from './room-sight.ts';
import { Scoreboard } from './scoreboard.ts';

/** What the crowd did is stored once the press that closed it has been painted. */
const KEEP_MS = 250;
export const TABLE_GONE_MS = 5000;
const LEADERS = { onPhones: 10, onProjector: 16 };
/** A press waits for no more phones' views than this. */
const VIEWS_AT_A_TIME = 100;

/** What the host needs of its own laptop. */
export interface OwnLaptop {
  /** The open evening, or the one that has just been closed; `null` once the phones have stopped. */
  readonly evening: Evening | null;
  readonly clock: ClockView | null;
  /** Brings this laptop's feed up to date, so that nothing that is sent can run ahead of the projector. */
  followTable(): Table | null;
}

/** The laptop that serves the phones keeps every table's crowd here, and tells each phone what it may know. */
export class PhoneHost {
  /** The news is made again every second, which is as often as tallies and ranks go out. */
  news: MessageOf<'crowd'> = { type: 'crowd', address: null, leaders: [], voting: {} };
  readonly audience = new Audience();
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #own: OwnLaptop;
  readonly #tables = new Map<number, PlayAlong>();
  readonly #scoreboard: Scoreboard;
  readonly #sight: RoomSight;
  readonly #listener: PhoneListener;
  readonly #requests: PhoneRequests;
  readonly #bestPlay: BestPlay;
  /** The phones whose views are still to be looked at. */
  #due: string[] = [];
  #shownFor: readonly unknown[] = [];
  #isScoring = false;
  #isStopped = false;

  constructor(
    writer: EveningWriter,
    context: PhonesContext,
    own: OwnLaptop,
    listener: PhoneListener,
  ) {
    this.#writer = writer;
    this.#context = context;
    this.#own = own;
    this.#scoreboard = new Scoreboard(writer);
    this.#sight = new RoomSight(writer, context, () => this.show());
    this.#bestPlay = rememberBestPlays(context, () => this.#showEveryOwnView());
    this.#listener = listener;
    this.#requests = new PhoneRequests(writer, context, {
      audience: this.audience,
      tables: this.#tables,
      chipsTable: () => writer.evening && chipsTableOf(writer.evening),
      statement: (guest, lines) => ({
        ...chipsStatement(this.#look() as Seen, writer.store.history, guest, lines),
        points: this.#scoreboard.lines(guest.id, lines),
      }),
    });
  }

  get address(): string | null {
    return this.#listener.report.address;
  }

  get page(): PhonesPage {
    const evening = this.#writer.requireOpen();
    const players = playerRows(
      evening,
      this.audience.guestsPresent(evening),
      this.#scoreboard.byGuest,
    );
    return {
      ...this.#listener.report,
      connected: this.audience.connections.length,
      wifi: evening.crowd.wifi,
      players,
    };
  }

  hearTable(feed: Feed): void {
    const { evening } = this.#writer;
    if (!evening) return;
    const known = this.#tables.get(feed.shown.number);
    if (known?.feed.round !== feed.round || known.feed.shown.phase !== feed.shown.phase)
      for (const round of [known?.feed.round ?? null, feed.round])
        this.#scoreboard.mayHaveChanged(round);
    const plays = {
      about: (round: string) =>
        this.#writer.store.records.ofKindsAbout(evening.id, PLAY_KINDS, round),
      keep: (fact: CrowdFact) => this.#context.after(KEEP_MS, () => this.#keep(fact)),
    };
    if (known) known.hear(feed);
    else this.#tables.set(feed.shown.number, new PlayAlong(feed, this.#context, plays));
  }

  async hearPhones(all: readonly FromPhone[]): Promise<PhoneReply[]> {
    const { evening } = this.#own;
    if (!evening || this.#isStopped) throw new Refused('wrong-moment', 'The evening is over.');
    this.#own.followTable();
    const replies = this.#requests.hear(evening, all);
    // Each phone is sent its new view before its reply.
    const asking = all.flatMap(({ connection, request }) => (request ? connection : []));
    this.#showOwn(asking);
    return replies;
  }

  everySecond(): void {
    for (const [number, { heardAt }] of this.#tables)
      if (this.#context.uptime() - heardAt > TABLE_GONE_MS) this.#tables.delete(number);
    if (!this.#isScoring) this.#score();

    this.news = {
      type: 'crowd',
      address: this.address,
      leaders: this.#scoreboard.standings
        .slice(0, LEADERS.onProjector)
        .map(({ rank, nameForTheRoom, points }, at) => ({
          id: `crowd ${at}`,
          rank,
          name: nameForTheRoom,
          score: points,
        })),
      voting: Object.fromEntries([...this.#tables].map(([number, { voting }]) => [number, voting])),
    };
    // While the cards come out a result may be due at any moment, and must not queue behind a room's counts.
    this.show(!this.#tables.get(this.#own.evening?.ownLaptop.number ?? 0)?.feed.unseen);
  }

  /** Sends the phones whatever has changed. A count, or another guest's bet, waits for the next second. */
  show(isSecond = false): void {
    const seen = this.#listener.network && this.#look();
    if (!seen) return;
    this.#listener.admit(seen.evening.crowd.codes);
    const hasNews = this.#listener.showRooms(this.#roomViews(seen), isSecond);
    const shownFor = [this.#writer.revisions.of('anything'), this.#scoreboard.standings];
    if (!hasNews && (!isSecond || shownFor.every((part, at) => part === this.#shownFor[at])))
      return;
    this.#shownFor = shownFor;
    this.#showEveryOwnView();
  }

  stop(): void {
    this.#isStopped = true;
  }

  #look(): Seen | null {
    const { evening } = this.#own;
    if (!evening || this.#isStopped) return null;
    const table = this.#own.followTable();
    return this.#sight.look(evening, table, evening.open ? this.#unseen : []);
  }

  get #unseen(): string[] {
    return [...this.#tables.values()].flatMap(({ feed }) => (feed.unseen && feed.round) || []);
  }

  #keep(fact: CrowdFact): void {
    try {
      if (this.#isStopped || !this.#writer.evening) return;
      this.#writer.applyOwn({ type: 'record-crowd', facts: [fact] });
      this.#context.publish();
    } catch (error) {
      this.#context.log.warn(`Could not keep the crowd’s ${fact.kind}`, error);
    }
  }

  #score(): void {
    this.#isScoring = false;
    try {
      const seen = this.#look();
      this.#isScoring = seen !== null && this.#scoreboard.update(seen.evening, seen.unseen);
    } catch (error) {
      this.#context.log.warn('Could not keep the crowd’s points', error);
    }
    if (this.#isScoring) this.#context.after(1, () => this.#score());
  }

  #roomViews(seen: Seen): [number, RoomView][] {
    const { evening } = seen;
    const facts = roomFacts(evening, this.#sight.ranked(seen));
    const tables = evening.open
      ? [...this.#tables.keys()].sort(
          (a, b) => Number(b === facts.chipsTable) - Number(a === facts.chipsTable) || a - b,
        )
      : [];
    const pointsLeaders = this.#scoreboard.standings
      .slice(0, LEADERS.onPhones)
      .map(({ rank, nameForTheRoom, points }) => ({ rank, name: nameForTheRoom, score: points }));
    return (tables.length > 0 ? tables : [0]).map((number) => {
      const played = this.#tables.get(number);
      const table = played?.shown ?? null;
      const { tally = null, verdict = null } = this.news.voting[number] ?? {};
      const game =
        number === facts.chipsTable
          ? chipsGame(evening, played?.feed.unseen ?? false, this.#own.clock)
          : null;
      const phase = game?.roomRound?.phase ?? table?.phase ?? 'betting';
      const moment =
        phase === 'betting' || phase === 'results' ? facts.moment : ({ kind: 'play' } as const);
      const otherAddresses = this.#context.otherAddresses();
      return [
        number,
        {
          ...facts,
          moment,
          tables,
          table,
          game,
          tally: tally?.key === table?.vote?.key ? tally : null,
          verdict,
          pointsLeaders,
          otherAddresses,
        },
      ];
    });
  }

  #showEveryOwnView(): void {
    const isRunning = this.#due.length > 0;
    this.#due = this.audience.connections;
    const showSome = (): void => {
      this.#showOwn(this.#due.splice(0, VIEWS_AT_A_TIME));
      if (this.#due.length > 0) this.#context.after(0, showSome);
    };
    if (!isRunning) showSome();
  }

  #showOwn(connections: readonly string[]): void {
    const seen = connections.length > 0 && this.#listener.network && this.#look();
    if (!seen) return;
    this.#sight.ranked(seen);
    const factsOf = ownFacts(seen, this.#bestPlay);
    const tables = [...this.#tables];
    const backing = (table: number, box?: number): Backing[] => (box ? [{ table, box }] : []);
    const views = this.audience.changedViews(seen.evening, connections, (guest) => ({
      ...factsOf(guest),
      place: this.#sight.placeOf(guest.id),
      points: this.#scoreboard.byGuest.get(guest.id)?.points ?? 0,
      pointsRank: this.#scoreboard.byGuest.get(guest.id)?.rank ?? null,
      latestPoints: this.#scoreboard.latestLines(guest.id),
      backingNow: tables.flatMap(([number, { feed, backsNow }]) =>
        backing(number, feed.round || feed.shown.isLocked ? backsNow.get(guest.id) : undefined),
      ),
      backingNext:
        tables.flatMap(([number, { backsNext }]) => backing(number, backsNext.get(guest.id)))[0] ??
        null,
      vote: tables.flatMap(([, table]) => table.voteOf(guest.id) ?? [])[0] ?? null,
    }));
    if (views.length > 0) void this.#listener.network?.showOwn(views);
  }
}
