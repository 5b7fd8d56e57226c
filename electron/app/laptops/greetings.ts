// Before it connects, a laptop says who it is, and the hub says what it must know first.
import { z } from 'zod';
import { parse } from '../../contract/fields.ts';
import { JOBS } from '../../contract/laptops/views.ts';
import { replyWith } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import { isMember, laptopOf } from '../../core/laptops/members.ts';
import { valueOf } from '../../core/records/edits.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { Erasure } from '../../storage/erasure/copies.ts';
import type { Erasures } from '../../storage/erasure/erasures.ts';
import { welcomeFor, welcomeSchema } from '../../sync/welcome.ts';
import type { Device } from '../device.ts';
import { coversErasure, erasureSchema, type ErasureOrders } from '../erasure-orders.ts';

/** The latest, which are enough: a hub strikes each off its list when it is first told. */
const MOST_ERASURES = 40;

const greetingSchema = z.object({
  evening: z.uuid(),
  laptop: z.uuid(),
  device: z.uuid(),
  replaces: z.uuid().optional(),
  job: z.enum(JOBS).nullish(),
  /** Its copy has no names. */
  isErased: z.boolean(),
  /** Those that it has done, or has in hand. */
  erasures: z.array(erasureSchema),
});

const answerSchema = z.object({
  verdict: z.enum(['connect', 'wait', 'removed']),
  erase: z.array(erasureSchema),
  /** The laptop's evening was a trial run, and goes on as this one. */
  welcome: welcomeSchema.optional(),
});

type Answer = z.output<typeof answerSchema>;

export interface GreetingsHost {
  readonly device: Device;
  readonly erasureOrders: ErasureOrders;
  readonly databaseFile: { readonly erasures: Erasures };
}

export const hasErasedNames = ({ databaseFile }: GreetingsHost, evening: Evening): boolean =>
  databaseFile.erasures.of('names').includes(evening.id);

function erasuresOf({ databaseFile, erasureOrders }: GreetingsHost): Erasure[] {
  return [...databaseFile.erasures.all, ...erasureOrders.due];
}

export const greetingOf = (
  app: GreetingsHost,
  evening: Evening,
): z.output<typeof greetingSchema> => ({
  evening: evening.id,
  laptop: evening.ownLaptop.id,
  device: app.device.id,
  replaces: laptopOf(evening, evening.ownLaptop.id)?.replaces,
  job: laptopOf(evening, evening.ownLaptop.id)?.job,
  isErased: hasErasedNames(app, evening),
  erasures: erasuresOf(app).slice(-MOST_ERASURES),
});

/** At the hub. */
export function answerGreeting(
  app: GreetingsHost,
  writer: EveningWriter,
  evening: Evening,
  said: unknown,
): Answer {
  const { laptop, device, job, replaces = laptop, ...greeting } = parse(greetingSchema, said);
  app.erasureOrders.noteReached(device, greeting.erasures);
  const erase: Erasure[] = app.erasureOrders.owed.filter((each) => each.device === device);
  if (greeting.evening !== evening.id) {
    if (!valueOf(evening.edits, 'trials', greeting.evening)) return { verdict: 'wait', erase };
    // It joined the trial run by way of another hub, which this one had not heard from.
    if (job && !laptopOf(evening, laptop) && !laptopOf(evening, replaces)?.left)
      replyWith(() => writer.applyOwn({ type: 'admit-laptop', laptop, job, device }));
    const now = writer.liveEvening ?? evening;
    if (!isMember(now, laptop)) return { verdict: 'removed', erase };
    return {
      verdict: 'wait',
      erase,
      welcome: hasErasedNames(app, now) ? undefined : welcomeFor(now, laptop),
    };
  }
  const isErased = hasErasedNames(app, evening);
  if (isErased && !erase.some((each) => each.evening === evening.id))
    erase.push({ evening: evening.id, what: 'names' });
  if ((laptopOf(evening, laptop) ?? laptopOf(evening, replaces))?.left === 'removed')
    return { verdict: 'removed', erase };
  // A copy with names would give them back to one without.
  return { verdict: isErased === greeting.isErased ? 'connect' : 'wait', erase };
}

/** Takes any erasure that is asked for in hand. Until it has said so, it is not to connect. */
export function readAnswer(app: GreetingsHost, said: unknown): Answer {
  const answer = parse(answerSchema, said);
  const known = erasuresOf(app);
  const erase = answer.erase.filter((wanted) => !known.some((each) => coversErasure(each, wanted)));
  if (erase.length === 0) return { ...answer, erase };
  app.erasureOrders.take(erase);
  return { verdict: answer.verdict === 'removed' ? 'removed' : 'wait', erase };
}
