import type { FromPhone } from '../../contract/crowd/phone-network.ts';
import type { PhoneReply, PhoneRequest } from '../../contract/crowd/phone-requests.ts';
import type { OwnView } from '../../contract/crowd/phone-views.ts';
import { Refused, replyWith } from '../../contract/refusal.ts';
import type { Action, Command } from '../../contract/requests.ts';
import { guestPages } from '../../evening/views/guest-pages.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { standInFor } from '../../features/crowd/crowd.ts';
import type { CrowdStanding } from '../../features/crowd/points.ts';
import type { PhonesContext } from './context.ts';
import {
  identityOf,
  newPlayer,
  secretFrom,
  type Identity,
  type NewPlayer,
  type Secret,
} from './identities.ts';
import type { PlayAlong } from './play-along.ts';

/** Each change is stored and shown to the room. */
const QUEUE_MS = 1000;

const NOT_SAVED: PhoneReply = {
  ok: false,
  refusal: { code: 'not-saved', message: 'That was not saved. Try again.' },
};

interface Phone {
  secret: Secret | null;
  /** The view that the phone was last sent, as JSON. */
  sent: string;
}

/** The phones that are connected: what each asks, and what each is shown of itself. */
export class Audience {
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #tables: ReadonlyMap<number, PlayAlong>;
  readonly #phones = new Map<string, Phone>();
  readonly #queuedAt = new Map<string, number>();

  constructor(
    writer: EveningWriter,
    context: PhonesContext,
    tables: ReadonlyMap<number, PlayAlong>,
  ) {
    [this.#writer, this.#context, this.#tables] = [writer, context, tables];
  }

  get size(): number {
    return this.#phones.size;
  }

  /** The ids of those who are connected. */
  get present(): Set<string> {
    const evening = this.#writer.requireOpen();
    return new Set(
      [...this.#phones.values()].flatMap(({ secret }) => identityOf(evening, secret)?.id ?? []),
    );
  }

  clear(): void {
    this.#phones.clear();
  }

  /** Whatever is to be stored has been by the time that this returns, although its reply follows. */
  hear(all: readonly FromPhone[]): (PhoneReply | Promise<PhoneReply>)[] {
    const players: NewPlayer[] = [];
    const answers = all.map(({ connection, request }) =>
      replyWith(() => {
        if (!request) return (this.#phones.delete(connection), null);
        const phone = this.#phones.get(connection) ?? { secret: null, sent: '' };
        this.#phones.set(connection, phone);
        return this.#answer(phone, request, players);
      }),
    );
    // A room that joins all at once is stored in one transaction.
    const added = players.length > 0 && this.#send({ type: 'add-players', players });
    return answers.map((answer) => {
      if (!answer.ok) return answer;
      const { value } = answer;
      if (value instanceof Promise) return value;
      return value && added
        ? added.then(({ ok }) => (ok ? { ok, value } : NOT_SAVED))
        : { ok: true, value };
    });
  }

  async #send(action: Action): Promise<PhoneReply> {
    const reply = await this.#context.send({
      ...action,
      id: this.#writer.context.world.newId(),
    } as Command);
    return reply.ok ? { ok: true, value: null } : reply;
  }

  /** Gives a secret for the phone to keep, or the reply to its command, if there is either. */
  #answer(
    phone: Phone,
    request: PhoneRequest,
    players: NewPlayer[],
  ): string | Promise<PhoneReply> | null {
    const evening = this.#writer.requireOpen();
    const identity = identityOf(evening, phone.secret);
    switch (request.type) {
      case 'follow':
        return null;
      case 'hello': {
        const secret = request.secret === null ? null : secretFrom(request.secret);
        if (secret && !identityOf(evening, secret))
          throw new Refused(
            'not-found',
            'That code is not one of tonight’s. Ask at the door for yours.',
          );
        phone.secret = secret;
        return null;
      }
      case 'name': {
        if (identity) throw new Refused('wrong-moment', 'This phone has a name already.');
        const secret = this.#writer.context.world.newSecret();
        players.push(newPlayer(evening, secret, request.name, players.length));
        phone.secret = secretFrom(secret);
        return secret;
      }
      default:
        if (!identity || identity.player?.mark === 'removed')
          throw new Refused('not-allowed', 'Give a name to play along.');
        // The phone has changed its own copy of its view.
        phone.sent = '';
        if (request.type === 'queue') return this.#queue(identity, request.join);
        this.#play(identity, request);
        return null;
    }
  }

  #play({ id }: Identity, request: PhoneRequest & { type: 'back' | 'vote' }): void {
    const table = this.#tables.get(request.table);
    if (!table) throw new Refused('not-found', 'That table is not playing.');
    if (request.type === 'vote') return table.vote(id, request.key, request.move);
    for (const { backsNext } of this.#tables.values()) backsNext.delete(id);
    table.backsNext.set(id, request.box);
  }

  #queue({ id, guest }: Identity, join: boolean): Promise<PhoneReply> {
    if (!guest) throw new Refused('not-allowed', 'The waiting list needs the code on your card.');
    const now = this.#context.uptime();
    if (now - (this.#queuedAt.get(id) ?? -Infinity) < QUEUE_MS)
      throw new Refused('over-the-limit', 'One moment, and then try again.');
    this.#queuedAt.set(id, now);
    return this.#send({ type: join ? 'join-queue' : 'leave-queue', guest: id });
  }

  /** Gives only the views that have changed since their phones were last sent one. */
  views(
    standings: readonly CrowdStanding[],
    unseen: readonly string[],
    connections: Iterable<string> = this.#phones.keys(),
  ): [string, OwnView][] {
    const evening = this.#writer.requireOpen();
    const scores = new Map(standings.map((each) => [each.id, each]));
    let pageOf: ReturnType<typeof guestPages> | undefined;
    return [...connections].flatMap((connection): [string, OwnView][] => {
      const phone = this.#phones.get(connection);
      if (!phone) return [];
      const { id = '', guest, player } = identityOf(evening, phone.secret) ?? {};
      const tables = [...this.#tables];
      const backing = (table: number, box?: number): OwnView['backingNow'] =>
        box ? [{ table, box }] : [];
      const view: OwnView = {
        name: (guest ?? player)?.name ?? null,
        standIn: player && !player.mark ? standInFor(player) : null,
        removed: player?.mark === 'removed',
        points: scores.get(id)?.points ?? 0,
        rank: scores.get(id)?.rank ?? null,
        backingNow: tables.flatMap(([number, it]) =>
          backing(number, it.feed.round ? it.backsNow.get(id) : undefined),
        ),
        backingNext:
          tables.flatMap(([number, it]) => backing(number, it.backsNext.get(id)))[0] ?? null,
        vote: tables.flatMap(([, it]) => it.voteOf(id) ?? [])[0] ?? null,
        guest: guest ? (pageOf ??= guestPages(evening, this.#writer.context, unseen))(id) : null,
      };
      const sent = JSON.stringify(view);
      if (sent === phone.sent) return [];
      phone.sent = sent;
      return [[connection, view]];
    });
  }
}
