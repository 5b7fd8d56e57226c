// The laptop's side of one phone's handshakes and sealed messages.
import { z } from 'zod';
import { startAgreement } from '../../contract/crowd/code-agreement.ts';
import type { FromPhone, PhoneEvents } from '../../contract/phone-network.ts';
import {
  phoneRequestSchema,
  type PhoneReply,
  type PhoneRequest,
} from '../../contract/crowd/phone-requests.ts';
import type { Greeting, WireAnswer } from '../../contract/crowd/phone-wire.ts';
import { freshRandom, Session, tagOf } from '../../contract/crowd/sealing.ts';
import {
  staffMessageSchema,
  type StaffMessage,
  type StaffReply,
} from '../../contract/staff/messages.ts';
import type { Batches } from './batches.ts';
import type { KnownCodes } from './known-codes.ts';
import { LIMITS } from './limits.ts';
import type { Visitor } from './page-server.ts';

const hexOf = (bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[0-9a-f]{${2 * bytes}}$`));
const publicKeySchema = hexOf(32);
const greetingSchema = z.strictObject({
  tag: hexOf(16),
  random: hexOf(16),
  page: hexOf(16),
}) satisfies z.ZodType<Greeting>;

const TOO_FAST = { ok: false, why: 'too-fast' } as const;

export interface LinkContext extends Pick<FromPhone, 'connection' | 'address'> {
  readonly visitor: Visitor | null;
  readonly codes: KnownCodes;
  readonly batches: Batches;
  /** `null` for a guest's phone. */
  readonly heardStaff: PhoneEvents['heardStaff'] | null;
  /** The `name` requests under new codes that the app has yet to answer, by tag. */
  readonly joining: Map<string, Promise<unknown>>;
  /** Sends a reply after the views that came before it. */
  sendInTurn(send: () => void): void;
  /** Called when a page has shown that it holds a code. */
  onProof(page: string): void;
}

/** A method throws at a message that is malformed or does not open. */
export class PhoneLink {
  /** The tags that this phone has been told are nobody's, the latest few only. */
  refusedTags: readonly string[] = [];
  readonly #context: LinkContext;
  #session: Session | null = null;
  /** Anybody can repeat a tag that they have overheard, so a greeting counts only once a request opens under it. */
  #greeted: { readonly session: Session; readonly page: string } | null = null;
  #agreed: { readonly code: string; readonly tag: string } | null = null;

  constructor(context: LinkContext) {
    this.#context = context;
  }

  agree(raw: unknown, isTooFast: boolean): WireAnswer<{ publicKey: string }> {
    const theirKey = publicKeySchema.parse(raw);
    if (isTooFast || this.#context.visitor?.mayAgree() === false) return TOO_FAST;
    const agreement = startAgreement();
    const code = agreement.codeWith(theirKey);
    this.#agreed = { code, tag: tagOf(code) };
    return { ok: true, publicKey: agreement.publicKey };
  }

  greet(raw: unknown, isTooFast: boolean): Promise<WireAnswer<{ random: string }>> {
    const greeting = greetingSchema.parse(raw);
    return isTooFast ? Promise.resolve(TOO_FAST) : this.#answerGreeting(greeting);
  }

  /** A reply is sealed at the moment that it is sent, since the phone opens messages only in order. */
  request(raw: unknown, isTooFast: boolean, answer: (sealed: string) => void): void {
    const sealed = z.string().parse(raw);
    const { session, json } = this.#open(sealed);
    const ask = this.#parse(session.code, JSON.parse(json));
    void (isTooFast ? Promise.resolve(TOO_FAST) : ask()).then((reply) =>
      this.#context.sendInTurn(() => answer(session.seal('reply', JSON.stringify(reply), sealed))),
    );
  }

  sealView(json: string): string | null {
    return this.#session?.seal('view', json) ?? null;
  }

  leave(): void {
    const code = this.#session?.code;
    if (code)
      void (this.#context.heardStaff
        ? this.#tellAppOfStaff(code, null)
        : this.#tellApp(code, null));
    this.#session = this.#greeted = null;
  }

  async #answerGreeting({ tag, random, page }: Greeting): Promise<WireAnswer<{ random: string }>> {
    const { codes, joining } = this.#context;
    const find = (): string | undefined =>
      tag === this.#agreed?.tag ? this.#agreed.code : codes.find(tag);
    if (!find()) {
      // A phone that lost its reply may be back before its new code has been saved.
      await joining.get(tag);
      await codes.whenAdded();
    }
    const code = find();
    if (!code) {
      this.refusedTags = [tag, ...this.refusedTags.slice(0, 2)];
      return { ok: false, why: 'unknown-code' };
    }
    const randoms = { phone: random, laptop: freshRandom() };
    this.#greeted = { session: new Session('laptop', code, randoms), page };
    return { ok: true, random: randoms.laptop };
  }

  #open(sealed: string): { session: Session; json: string } {
    const greeted = this.#greeted;
    const session = greeted?.session ?? this.#session;
    const json = session?.open('request', sealed);
    if (!session || !json) throw new Error('The message did not open.');
    [this.#session, this.#greeted] = [session, null];
    if (greeted) this.#context.onProof(`${greeted.page} ${session.code}`);
    return { session, json };
  }

  /** Gives the function that takes the message to the app. */
  #parse(code: string, raw: unknown): () => Promise<PhoneReply | StaffReply> {
    if (this.#context.heardStaff) {
      const message = staffMessageSchema.parse(raw);
      return () => this.#tellAppOfStaff(code, message);
    }
    const request = phoneRequestSchema.parse(raw);
    return () => this.#ask(code, request);
  }

  async #tellAppOfStaff(key: string, message: StaffMessage | null): Promise<StaffReply> {
    const { connection, heardStaff, joining } = this.#context;
    const reply = heardStaff?.({ connection, key, message }).catch(() => undefined);
    if (reply && message?.type === 'join') {
      const tag = tagOf(key);
      joining.set(
        tag,
        reply.finally(() => joining.delete(tag)),
      );
    }
    return (await reply) ?? { ok: false, why: 'try-again' };
  }

  #ask(code: string, request: PhoneRequest): Promise<PhoneReply> {
    const { codes, joining } = this.#context;
    const agreed = this.#agreed;
    if (request.type !== 'name' || code !== agreed?.code || codes.find(agreed.tag))
      return this.#tellApp(code, request);
    const reply = this.#join(code, request).finally(() => joining.delete(agreed.tag));
    joining.set(agreed.tag, reply);
    return reply;
  }

  async #join(code: string, request: PhoneRequest): Promise<PhoneReply> {
    const { visitor, codes } = this.#context;
    if (visitor && visitor.names >= LIMITS.namesEach) return { ok: false, why: 'full' };
    if (visitor) visitor.names++;
    const reply = await this.#tellApp(code, request);
    if (reply.ok) void codes.add([code]);
    else if (visitor) visitor.names--;
    return reply;
  }

  #tellApp(code: string, request: PhoneRequest | null): Promise<PhoneReply> {
    const { connection, address, batches } = this.#context;
    return batches.ask({ connection, address, code, request });
  }
}
