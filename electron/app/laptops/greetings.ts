// Before it connects, a laptop says who it is, and the hub says what it must know first.
import { z } from 'zod';
import { parse } from '../../contract/fields.ts';
import { JOBS } from '../../contract/laptops/views.ts';
import { replyWith } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import { isMember, laptopOf } from '../../core/laptops/members.ts';
import { valueOf } from '../../core/records/edits.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { erasureSchema, type Erasure } from '../../storage/erasure/copies.ts';
import { welcomeFor, welcomeSchema } from '../../sync/welcome.ts';
import type { AppParts } from '../app-parts.ts';
import { coversErasure } from '../erasure-orders.ts';

/** A greeting names only the latest erasures: a hub strikes each off its list when it is first told. */
const MOST_ERASURES = 40;

const greetingSchema = z.object({
  evening: z.uuid(),
  laptop: z.uuid(),
  device: z.uuid(),
  replaces: z.uuid().optional(),
  job: z.enum(JOBS).nullish(),
  /** The laptop's copy of the evening has no names. */
  isErased: z.boolean(),
  /** The laptop has done these erasures, or has them in hand. */
  erasures: z.array(erasureSchema),
});

const answerSchema = z.object({
  verdict: z.enum(['connect', 'wait', 'removed']),
  erase: z.array(erasureSchema),
  /** The laptop's evening was a trial run, and goes on as this one. */
  welcome: welcomeSchema.optional(),
});

type Greeting = z.output<typeof greetingSchema>;
type Answer = z.output<typeof answerSchema>;

export const hasErasedNames = ({ databaseFile }: AppParts, evening: Evening): boolean =>
  databaseFile.erasures.of('names').includes(evening.id);

const knownErasures = (app: AppParts): Erasure[] => [
  ...app.databaseFile.erasures.all,
  ...app.erasureOrders.due,
];

export const greetingOf = (app: AppParts, evening: Evening): Greeting => ({
  evening: evening.id,
  laptop: evening.ownLaptop.id,
  device: app.device.id,
  replaces: laptopOf(evening, evening.ownLaptop.id)?.replaces,
  job: laptopOf(evening, evening.ownLaptop.id)?.job,
  isErased: hasErasedNames(app, evening),
  erasures: knownErasures(app).slice(-MOST_ERASURES),
});

/** The hub answers a laptop's greeting. */
export function answerGreeting(
  app: AppParts,
  writer: EveningWriter,
  evening: Evening,
  raw: unknown,
): Answer {
  const { laptop, device, job, replaces = laptop, ...greeting } = parse(greetingSchema, raw);
  app.erasureOrders.noteReached(device, greeting.erasures);
  const erase: Erasure[] = app.erasureOrders.owed.filter((order) => order.device === device);
  if (greeting.evening !== evening.id) {
    if (!valueOf(evening.edits, 'trials', greeting.evening)) return { verdict: 'wait', erase };
    // The laptop joined the trial run by way of another hub, which this one had not heard from.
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
  if (isErased && !erase.some((order) => order.evening === evening.id))
    erase.push({ evening: evening.id, what: 'names' });
  if ((laptopOf(evening, laptop) ?? laptopOf(evening, replaces))?.left === 'removed')
    return { verdict: 'removed', erase };
  // A copy with names would give them back to one without.
  return { verdict: isErased === greeting.isErased ? 'connect' : 'wait', erase };
}

/** Takes in hand any erasure that the hub asks for. The laptop may not connect until it has told the hub so. */
export function readAnswer(app: AppParts, raw: unknown): Answer {
  const answer = parse(answerSchema, raw);
  const known = knownErasures(app);
  const erase = answer.erase.filter((wanted) => !known.some((done) => coversErasure(done, wanted)));
  if (erase.length === 0) return { ...answer, erase };
  app.erasureOrders.take(erase);
  return { verdict: answer.verdict === 'removed' ? 'removed' : 'wait', erase };
}
