import type { FromPhone, PhoneReply, PhoneRequest } from '../../contract/crowd/phone-network.ts';
import type { OwnView } from '../../contract/crowd/views.ts';
import { Refused, replyWith } from '../../contract/refusal.ts';
import type { CrowdFact } from '../../evening/crowd/commands.ts';
import { standInFor } from '../../evening/crowd/crowd.ts';
import { guestPages } from '../../evening/crowd/guest-pages.ts';
import type { CrowdStanding } from '../../evening/crowd/points.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { requireAllowed } from '../permissions.ts';
import type { PhonesContext } from './context.ts';
import { identityOf, newPlayer, secretFrom, type Identity, type Secret } from './identities.ts';
import type { PlayAlong } from './play-along.ts';

/** Each change is stored and shown to the room. */
const QUEUE_MS = 1000;

interface Phone {
  secret: Secret | null;
  /** Its last view, as JSON. */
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

  hear(all: readonly FromPhone[]): PhoneReply[] {
    const named: CrowdFact[] = [];
    const replies = all.map(({ connection, request }) =>
      replyWith(() => {
        if (!request) return (this.#phones.delete(connection), null);
        const phone = this.#phones.get(connection) ?? { secret: null, sent: '' };
        this.#phones.set(connection, phone);
        return this.#answer(phone, request, named);
      }),
    );
    if (named.length === 0) return replies;
    const kept = replyWith(() => this.#writer.act({ type: 'record-crowd', facts: named }));
    const refusal = { code: 'not-saved', message: 'That was not saved. Try again.' } as const;
    return replies.map((reply) =>
      !kept.ok && reply.ok && reply.value ? { ok: false, refusal } : reply,
    );
  }

  #answer(phone: Phone, request: PhoneRequest, named: CrowdFact[]): string | null {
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
        named.push(newPlayer(evening, secret, request.name, named.length));
        phone.secret = secretFrom(secret);
        return secret;
      }
      default:
        if (!identity || identity.player?.mark === 'removed')
          throw new Refused('not-allowed', 'Give a name to play along.');
        this.#play(identity, request);
        // It has changed its own copy.
        phone.sent = '';
        return null;
    }
  }

  #play(
    { id, guest }: Identity,
    request: PhoneRequest & { type: 'back' | 'vote' | 'queue' },
  ): void {
    if (request.type === 'queue') {
      if (!guest) throw new Refused('not-allowed', 'The waiting list needs the code on your card.');
      return this.#queue(id, request.join);
    }
    const table = this.#tables.get(request.table);
    if (!table) throw new Refused('not-found', 'That table is not playing.');
    if (request.type === 'vote') return table.vote(id, request.key, request.move);
    for (const { backsNext } of this.#tables.values()) backsNext.delete(id);
    table.backsNext.set(id, request.box);
  }

  #queue(guest: string, join: boolean): void {
    const now = this.#context.uptime();
    if (now - (this.#queuedAt.get(guest) ?? -Infinity) < QUEUE_MS)
      throw new Refused('over-the-limit', 'One moment, and then try again.');
    this.#queuedAt.set(guest, now);
    const id = this.#writer.context.world.newId();
    const command = { type: join ? 'join-queue' : 'leave-queue', id, guest } as const;
    requireAllowed('phone', command);
    this.#writer.apply(command);
  }

  /** Those that have changed, of all or only of some. */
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
