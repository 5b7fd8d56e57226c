import type { StaffReply } from '../../contract/staff/messages.ts';

/** The laptop that holds the entry's guest was asked to make it, and has not answered. */
const isInDoubt = (reply: StaffReply): boolean =>
  'refusal' in reply && reply.refusal.code === 'out-of-reach';

/** What has become of the commands that staff have sent, so that each counts once whichever answers are lost. */
export class SentCommands {
  readonly #isStored: (id: string) => boolean;
  /** By id: the replies that are awaited, and those that tell of more than this laptop has stored. */
  readonly #replies = new Map<string, Promise<StaffReply>>();
  /** The tries that a device has been told were not done. One may still be on its way, on an old connection. */
  readonly #calledOff = new Set<string>();

  constructor(isStored: (id: string) => boolean) {
    this.#isStored = isStored;
  }

  async send(
    id: string,
    attempt: number | undefined,
    route: () => Promise<StaffReply>,
  ): Promise<StaffReply> {
    if (this.#isStored(id)) return { ok: true, value: null };
    if (this.#calledOff.has(`${id} ${attempt}`))
      return { ok: false, refusal: { code: 'wrong-moment', message: 'That came too late.' } };
    const awaited = route();
    this.#replies.set(id, awaited);
    const reply = await awaited;
    const isDoneElsewhere = reply.ok && !this.#isStored(id);
    if (!isDoneElsewhere && !isInDoubt(reply)) this.#replies.delete(id);
    return reply;
  }

  /** While nobody can say whether it was done, gives the refusal that says so. */
  async outcome(id: string, attempt: number): Promise<StaffReply<boolean>> {
    this.#calledOff.add(`${id} ${attempt}`);
    const reply = await this.#replies.get(id);
    if (reply?.ok || this.#isStored(id)) return { ok: true, value: true };
    return reply && isInDoubt(reply) ? reply : { ok: true, value: false };
  }
}
