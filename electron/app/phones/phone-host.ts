import type { FromPhone, PhoneNetwork } from '../../contract/crowd/phone-network.ts';
import type { PhoneReply } from '../../contract/crowd/phone-requests.ts';
import type { RoomView } from '../../contract/crowd/phone-views.ts';
import type { PhonesPage, PlayerRow } from '../../contract/crowd/views.ts';
import { figure } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import { pick } from '../../core/pick.ts';
import { roomHeading } from '../../evening/views/projector-view.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { CrowdFact } from '../../features/crowd/commands.ts';
import type { Feed } from '../../features/crowd/feed.ts';
import { faultWords } from '../../storage/log.ts';
import type { MessageOf } from '../laptops/messages.ts';
import { Audience } from './audience.ts';
import type { PhonesContext } from './context.ts';
import { PlayAlong } from './play-along.ts';
import { Scoreboard } from './scoreboard.ts';

/** What the crowd did is stored once the press that closed it has been painted. */
const KEEP_MS = 250;
const TABLE_GONE_MS = 5000;
const LEADERS = { onPhones: 5, onProjector: 16 };

/** The laptop that serves the phones keeps every table's crowd here, and runs the server. */
export class PhoneHost {
  /** The news is made again every second, which is as often as tallies and ranks go out. */
  news: MessageOf<'crowd'> = { type: 'crowd', address: null, leaders: [], voting: {} };
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #beforeHearing: () => void;
  readonly #tables = new Map<number, PlayAlong>();
  readonly #scoreboard: Scoreboard;
  readonly #audience: Audience;
  readonly #rooms = new Map<number, string>();
  #network: PhoneNetwork | null = null;
  #report: Pick<PhonesPage, 'address' | 'reach'> = { address: null, reach: 'untried' };
  #isStopped = false;

  /** `beforeHearing` brings this laptop's own table up to date, so that no tap can follow a deal unnoticed. */
  constructor(writer: EveningWriter, context: PhonesContext, beforeHearing: () => void) {
    [this.#writer, this.#context, this.#beforeHearing] = [writer, context, beforeHearing];
    this.#scoreboard = new Scoreboard(writer);
    this.#audience = new Audience(writer, context, this.#tables);
  }

  get address(): string | null {
    return this.#report.address;
  }

  get #unseen(): string[] {
    return [...this.#tables.values()].flatMap(({ feed }) => (feed.unseen && feed.round) || []);
  }

  hearTable(feed: Feed): void {
    const known = this.#tables.get(feed.shown.number);
    if (known?.feed.round !== feed.round || known.feed.shown.phase !== feed.shown.phase)
      for (const round of [known?.feed.round ?? null, feed.round])
        this.#scoreboard.mayHaveChanged(round);
    const evening = this.#writer.requireOpen();
    const plays = {
      about: (round: string) => this.#writer.store.records.about(evening.id, round),
      keep: (fact: CrowdFact) => this.#context.after(KEEP_MS, () => this.#keep(fact)),
    };
    if (known) known.hear(feed);
    else this.#tables.set(feed.shown.number, new PlayAlong(feed, this.#context, plays));
    this.#showRooms();
  }

  hearPhones(all: readonly FromPhone[]): (PhoneReply | Promise<PhoneReply>)[] {
    if (this.#isStopped || !this.#writer.evening)
      throw new Refused('wrong-moment', 'The evening is over.');
    this.#beforeHearing();

    const replies = this.#audience.hear(all);
    // A phone shows its own back or vote at once, and is told of it with the next second's news.
    const asking = all.filter(({ request }) => request && !['back', 'vote'].includes(request.type));
    if (asking.length > 0) this.#showOwn(asking.map(({ connection }) => connection));

    return replies;
  }

  everySecond(): void {
    for (const [number, { heardAt }] of this.#tables)
      if (this.#context.uptime() - heardAt > TABLE_GONE_MS) this.#tables.delete(number);
    this.#score();
    this.#listen();
    this.news = {
      type: 'crowd',
      address: this.address,
      leaders: this.#scoreboard.standings.slice(0, LEADERS.onProjector).map((each, at) => ({
        id: `crowd ${at}`,
        rank: each.rank,
        name: each.nameForTheRoom,
        score: figure(each.points),
      })),
      voting: Object.fromEntries([...this.#tables].map(([number, { voting }]) => [number, voting])),
    };
    this.#showRooms();
    this.#showOwn();
  }

  get page(): PhonesPage {
    const { crowd, guests } = this.#writer.requireOpen();
    const { present } = this.#audience;
    const points = new Map(this.#scoreboard.standings.map(({ id, points }) => [id, points]));
    const row = (id: string, name: string, state: PlayerRow['state']): PlayerRow => ({
      ...{ id, name, state },
      points: points.get(id) ?? 0,
      connected: present.has(id),
    });
    const typed = [...crowd.players.values()]
      .filter(({ mark }) => mark !== 'removed')
      .sort((a, b) => a.number - b.number)
      .map(({ id, name, mark }) => row(id, name, mark ? 'accepted' : 'waiting'));
    const known = [...new Set([...present, ...points.keys()])]
      .filter((id) => guests.row(id))
      .map((id) => row(id, guests.get(id).name, 'guest'));
    const isWaiting = ({ state }: PlayerRow): number => Number(state === 'waiting');
    const players = [...typed, ...known].sort(
      (a, b) => isWaiting(b) - isWaiting(a) || (isWaiting(a) ? 0 : b.points - a.points),
    );
    return { ...this.#report, connected: this.#audience.size, wifi: crowd.wifi, players };
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#stopListening();
  }

  #keep(fact: CrowdFact): void {
    try {
      if (this.#isStopped) return;
      this.#writer.applyOwn({ type: 'record-crowd', facts: [fact] });
      this.#context.publish();
    } catch (error) {
      this.#context.log.warn(`Could not keep the crowd’s ${fact.kind}: ${faultWords(error)}`);
    }
  }

  #score(): void {
    if (!this.#isStopped && this.#writer.evening && this.#scoreboard.update(this.#unseen))
      this.#context.after(1, () => this.#score());
  }

  #listen(): void {
    const { log, phoneNetwork } = this.#context;
    const choices = this.#context.choices();
    if (!choices) return void this.#stopListening();
    const events = {
      heard: (all: readonly FromPhone[]) => Promise.all(this.hearPhones(all)),
      warn: (line: string) => log.warn(line),
    };
    const network = (this.#network ??= phoneNetwork(events, () => {
      log.error('The phones’ server stopped, and is being started again');
      void this.#stopListening();
    }));
    network.listen(choices).then(
      (report) => network === this.#network && (this.#report = report),
      (error: unknown) =>
        network === this.#network && log.warn(`Could not listen for phones: ${faultWords(error)}`),
    );
  }

  async #stopListening(): Promise<void> {
    const network = this.#network;
    if (!network) return;
    [this.#network, this.#report] = [null, { address: null, reach: 'untried' }];
    this.#rooms.clear();
    this.#audience.clear();
    await network.stop();
  }

  #showRooms(): void {
    if (!this.#network) return;
    const evening = this.#writer.requireOpen();
    const tables = [...this.#tables.keys()].sort((a, b) => a - b);
    const rooms = (tables.length > 0 ? tables : [0]).map((number): [number, RoomView] => {
      const table = this.#tables.get(number)?.shown ?? null;
      const { tally = null, verdict = null } = this.news.voting[number] ?? {};
      return [
        number,
        {
          ...roomHeading(evening),
          tables,
          table,
          tally: tally?.key === table?.vote?.key ? tally : null,
          verdict,
          leaders: this.news.leaders
            .slice(0, LEADERS.onPhones)
            .map((it) => pick(it, 'rank', 'name', 'score')),
        },
      ];
    });
    const changed = rooms.filter(([number, room]) => {
      const json = JSON.stringify(room);
      return json !== this.#rooms.get(number) && this.#rooms.set(number, json);
    });
    if (changed.length > 0) void this.#network.showRooms(changed);
  }

  #showOwn(connections?: readonly string[]): void {
    if (!this.#network) return;
    const views = this.#audience.views(this.#scoreboard.standings, this.#unseen, connections);
    if (views.length > 0) void this.#network.showOwn(views);
  }
}
